import { readFileSync } from "node:fs";
import { packageFile } from "../../lib/package-file.ts";
import { type Phrase, sentences, translate } from "../../lib/text/phrase.ts";
import type { Translate } from "../../lib/text/translate.ts";
import { describeFault, type Fault } from "../fault.ts";
import { checkLines, resultLines, verdictLine } from "../report.ts";
import type { Report, Verdict } from "../verdict.ts";
import { type Html, html } from "./html.ts";
import { moveList, sourceListing } from "./moves.ts";
import { type Outline, outlineOf, stepName, stepsOf } from "./outline.ts";
import { overview } from "./overview.ts";

export interface Audited {
  title: string;
  report: Report;
  /** The record itself; empty if it could not be read. */
  text: string;
  /** What is known of the game besides its record. */
  notes?: Phrase[];
}

const STYLE = html([readFileSync(packageFile("src/record/page/page.css"), "utf8")]);
const SIGNS: Record<Verdict, string> = { clean: "✓", unfinished: "…", partial: "◐", illegal: "✗", unreadable: "?" };

function faultItem(outline: Outline, fault: Fault): Html {
  const { t, id } = outline;
  const step = stepsOf(outline).find(({ faults }) => faults.includes(fault));
  const links = [
    step && html` <a href="#${step.id}">${stepName(outline, step)}</a>`,
    fault.line > 0 && html` <a href="#${id(`line-${fault.line}`)}">${t("report.showLine")}</a>`,
  ];
  return html`<li>${translate(t, describeFault(fault))}${links}</li>`;
}

function verdictBox(outline: Outline, title: string, notes: Phrase[]): Html {
  const { t, report, id } = outline;
  const faults = report.faults.map((fault) => faultItem(outline, fault));
  const checks = checkLines(report).map((line) => html`<li>${translate(t, line)}</li>`);
  const players = report.names.slice(0, 8).map((_, seat) => outline.name(seat));
  return html`<header id="${id("verdict")}" class="verdict ${report.verdict}"><h1><span aria-hidden="true">${SIGNS[report.verdict]}</span> ${translate(t, verdictLine(report))}</h1>${[
    html`<p class="hint">${[title, players.join(", ")].filter(Boolean).join(" · ")}</p>`,
    faults.length > 0 && html`<ul class="faults">${faults}</ul>`,
    notes.map((note) => html`<p>${translate(t, note)}</p>`),
    resultLines(report).map((line) => html`<p class="result">${translate(t, line)}</p>`),
    checks.length > 0 && html`<ul class="checks">${checks}</ul>`,
  ]}</header>`;
}

function houseRuleList({ t, report }: Outline): Html {
  const items = report.houseRules.map(({ line, about }) => html`<dt>${line}</dt><dd>${sentences(t, about)}</dd>`);
  return html`<section><h2>${t("report.houseRules")}</h2><dl class="house-rules">${items}</dl></section>`;
}

function recordPart(t: Translate, { title, report, text, notes = [] }: Audited, idPrefix: string): Html {
  const outline = outlineOf(t, report, text, idPrefix);
  const isReplayed = report.steps.length > 0;
  const hasText = text.trim() !== "";
  const link = (part: "verdict" | "chart" | "moves" | "record"): Html =>
    html`<a href="#${outline.id(part)}">${t(`report.nav.${part}`)}</a>`;
  return html`<div class="audit"><nav>${link("verdict")}${isReplayed && [link("chart"), link("moves")]}${hasText && link("record")}</nav>
${verdictBox(outline, title, notes)}${report.houseRules.length > 0 && houseRuleList(outline)}
${isReplayed ? [overview(outline), moveList(outline)] : hasText && html`<p class="hint">${t("report.notReplayed")}</p>`}
${hasText && sourceListing(outline, text)}</div>`;
}

function contents(t: Translate, records: readonly Audited[], prefixOf: (index: number) => string): Html {
  const items = records.map(
    ({ title, report }, index) =>
      html`<li class="verdict ${report.verdict}"><a href="#${prefixOf(index)}verdict">${title}</a> ${translate(t, verdictLine(report))}</li>`,
  );
  return html`<ol class="contents">${items}</ol>`;
}

/** A page that needs no network and no script. It shows every hand, so it is only for those who may see them. */
export function auditPage(t: Translate, records: readonly Audited[]): string {
  const isSeveral = records.length > 1;
  const prefixOf = (index: number): string => (isSeveral ? `r${index + 1}-` : "");
  const title = isSeveral ? t("report.several", { count: records.length }) : records[0]?.title;
  return html`<!doctype html>
<html lang="${t("report.language")}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${t("report.title")}: ${title}</title>
<style>${STYLE}</style></head>
<body><main>${isSeveral && contents(t, records, prefixOf)}
${records.map((record, index) => recordPart(t, record, prefixOf(index)))}
</main></body></html>
`.source;
}
