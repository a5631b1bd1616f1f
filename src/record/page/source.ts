import { clip, oneLine } from "../../lib/text/typing.ts";
import { type Html, html } from "./html.ts";
import { faultNote } from "./moves.ts";
import { type Outline, stepsOf } from "./outline.ts";

const MAX_LINE = 600;

/** The record as it was written, numbered as the checker numbers it, with each fault under its line. */
export function sourceListing(outline: Outline, text: string): Html {
  const { t, id, report } = outline;
  const moveOn = new Map(stepsOf(outline).flatMap((step) => (step.move ? [[step.move.number, step] as const] : [])));
  const faultyLines = new Set(report.faults.map(({ line }) => line));
  const items = text.split(/\r\n|\r|\n/).flatMap((raw, index) => {
    const [number, written] = [index + 1, oneLine(raw)];
    if (written === "") return [];
    const step = moveOn.get(number);
    const back =
      step && html` <a class="line" href="#${step.id}">${t("report.move", { number: step.number ?? 0 })}</a>`;
    const faults = faultyLines.has(number) ? report.faults.filter(({ line }) => line === number) : [];
    return html`<li id="${id(`line-${number}`)}" value="${number}"${faults.length > 0 && html` class="faulty"`}>${clip(written, MAX_LINE)}${back}${faults.map((fault) => faultNote(outline, fault))}</li>\n`;
  });
  return html`<section id="${id("record")}"><h2>${t("report.record")}</h2><ol class="source">${items}</ol></section>`;
}
