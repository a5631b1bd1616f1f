import { type Phrase, sentences, translate } from "../../lib/text/phrase.ts";
import { describeFault, type Fault } from "../fault.ts";
import { checkLines, handLines, resultLines, verdictLine } from "../report.ts";
import type { Report, Verdict } from "../verdict.ts";
import { type Html, html } from "./html.ts";
import { moveList, sourceListing } from "./moves.ts";
import { type Outline, sentence, stepName, stepsOf } from "./outline.ts";
import { overview } from "./overview.ts";

// The parts of one record's report, which the audit's page and the checker's page both show.

export interface Audited {
  title: string;
  report: Report;
  /** The record itself; empty if it could not be read. */
  text: string;
  /** What is known of the game besides its record. */
  notes?: Phrase[];
}

const SIGNS: Record<Verdict, string> = { clean: "✓", unfinished: "…", partial: "◐", illegal: "✗", unreadable: "?" };

function faultItem(outline: Outline, fault: Fault): Html {
  const { t, id } = outline;
  const step = stepsOf(outline).find(({ faults }) => faults.includes(fault));
  const links = [
    step && html` <a href="#${step.id}">${stepName(outline, step)}</a>`,
    fault.line > 0 && html` <a href="#${id(`line-${fault.line}`)}">${t("report.showLine")}</a>`,
  ];
  return html`<li>${sentence(t, describeFault(fault))}${links}</li>`;
}

export function verdictBox(outline: Outline, title: string, notes: Phrase[]): Html {
  const { t, report, id } = outline;
  const faults = report.faults.map((fault) => faultItem(outline, fault));
  const checks = checkLines(report).map((line) => html`<li>${sentence(t, line)}</li>`);
  const players = report.names.slice(0, 8).map((_, seat) => outline.name(seat));
  return html`<header id="${id("verdict")}" class="verdict ${report.verdict}" data-verdict="${report.verdict}"><h1><span aria-hidden="true">${SIGNS[report.verdict]}</span> ${translate(t, verdictLine(report))}</h1>${[
    html`<p class="hint">${[title, players.join(", ")].filter(Boolean).join(" · ")}</p>`,
    faults.length > 0 && html`<ul class="faults">${faults}</ul>`,
    notes.map((note) => html`<p>${translate(t, note)}</p>`),
    resultLines(report).map((line) => html`<p class="result">${sentence(t, line)}</p>`),
    handLines(report).map((line) => html`<p>${sentence(t, line)}</p>`),
    checks.length > 0 && html`<ul class="checks">${checks}</ul>`,
  ]}</header>`;
}

function houseRuleList({ t, report }: Outline): Html {
  const items = report.houseRules.map(({ line, about }) => html`<dt>${line}</dt><dd>${sentences(t, about)}</dd>`);
  return html`<section><h2>${t("report.houseRules")}</h2><dl class="house-rules">${items}</dl></section>`;
}

export function navigation({ t, report, id }: Outline, text: string): Html {
  const link = (part: "verdict" | "chart" | "moves" | "record"): Html =>
    html`<a href="#${id(part)}">${t(`report.nav.${part}`)}</a>`;
  return html`<nav>${link("verdict")}${report.steps.length > 0 && [link("chart"), link("moves")]}${text.trim() !== "" && link("record")}</nav>`;
}

/** All that follows the verdict: the house rules, the charts, the moves and the record itself. */
export function details(outline: Outline, text: string): Html {
  const { t, report } = outline;
  const hasText = text.trim() !== "";
  return html`${report.houseRules.length > 0 && houseRuleList(outline)}
${report.steps.length > 0 ? [overview(outline), moveList(outline)] : hasText && html`<p class="hint">${t("report.notReplayed")}</p>`}
${hasText && sourceListing(outline, text)}`;
}
