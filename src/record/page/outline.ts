import type { Seat } from "../../engine/rules.ts";
import { at } from "../../lib/lists.ts";
import { type Phrase, translate } from "../../lib/text/phrase.ts";
import type { Translate } from "../../lib/text/translate.ts";
import { clip, oneLine } from "../../lib/text/typing.ts";
import type { Fault } from "../fault.ts";
import type { Summary } from "../notation.ts";
import type { Report, ReportStep } from "../verdict.ts";

const MAX_NAME = 40;
const MAX_SENTENCE = 1000;

/** It is clipped, since a name or a seal is as long as its record makes it. */
export const sentence = (t: Translate, line: Phrase): string => clip(translate(t, line), MAX_SENTENCE);

export interface NumberedStep extends ReportStep {
  /** Written moves count from 1 through the whole record. A deal has no number. */
  number: number | null;
  id: string;
  /** The comment on the line above the move, where the bot gives its time and who made it. */
  note: string;
  /** Null for a deal, which starts afresh. */
  before: Summary | null;
  faults: Fault[];
}

export interface Deal {
  number: number;
  steps: NumberedStep[];
}

/** One record's report, arranged for the page. */
export interface Outline {
  t: Translate;
  report: Report;
  deals: Deal[];
  /** Keeps the anchors of several records on one page apart. */
  id(name: string): string;
  name(seat: Seat): string;
}

export function outlineOf(t: Translate, report: Report, text: string, idPrefix: string): Outline {
  const id = (name: string): string => idPrefix + name;
  const deals: Deal[] = [];
  const lines = text.split(/\r\n|\r|\n/);
  const noteAbove = (line: number): string => /^#(.*)/.exec(oneLine(lines[line - 2] ?? ""))?.[1]?.trim() ?? "";
  let moves = 0;
  for (const step of report.steps) {
    if (!step.move || deals.length === 0) deals.push({ number: deals.length + 1, steps: [] });
    const deal = at(deals, deals.length - 1);
    if (step.move) moves += 1;
    deal.steps.push({
      ...step,
      number: step.move ? moves : null,
      id: id(step.move ? `move-${moves}` : `deal-${deal.number}`),
      note: step.move ? noteAbove(step.move.number) : "",
      before: deal.steps.at(-1)?.after ?? null,
      faults: step.after ? [] : report.faults.filter(({ code }) => code !== "stored"),
    });
  }
  return { t, report, deals, id, name: (seat) => clip(at(report.names, seat), MAX_NAME) };
}

export const stepsOf = ({ deals }: Outline): NumberedStep[] => deals.flatMap(({ steps }) => steps);

export function stepName({ t }: Outline, { number }: NumberedStep): string {
  return number === null ? t("report.dealt") : t("report.move", { number });
}
