import { GAMES } from "../games/index.ts";
import { checkRecord, openRecord } from "../record/check.ts";
import type { HouseRule } from "../record/notation.ts";
import { auditPage } from "../record/page/page.ts";
import { reportLines } from "../record/report.ts";
import type { Report } from "../record/verdict.ts";
import { type Phrase, phrase, settled } from "../text/phrase.ts";
import { type Language, translators } from "../text/translate.ts";

/** A record's names and house rules, and a note if those are not the server's. `ofServer` is null not to compare. */
export function houseRulesIn(
  record: string,
  ofServer: unknown,
): { names: string[]; houseRules: HouseRule[]; notes: Phrase[] } {
  const { game, sheet, ruleset } = openRecord(record, Object.values(GAMES));
  const { houseRules } = game.format;
  const differences = ofServer === null ? [] : (houseRules?.differences(ruleset, ofServer) ?? []);
  const notes = differences.length > 0 ? [phrase("academy.differs.heading", { differences })] : [];
  return { names: sheet.names, houseRules: houseRules?.list(ruleset) ?? [], notes };
}

/** The report's lines, with `notes` after the verdict and the faults. */
export const linesWithNotes = (report: Report, withHands: boolean, notes: Phrase[]): Phrase[] =>
  reportLines(report, { withHands }).toSpliced(1 + report.faults.length, 0, ...notes);

/** Checks a record that someone sent, and makes its page. */
export function auditRecord({
  record,
  ofServer,
  language,
}: {
  record: string;
  ofServer: unknown;
  language: Language;
}): {
  verdict: Report["verdict"];
  phrases: Phrase[];
  page: string;
} {
  const t = translators[language];
  const report = checkRecord(record, Object.values(GAMES));
  const { notes } = houseRulesIn(record, report.verdict === "unreadable" ? null : ofServer);
  return {
    verdict: report.verdict,
    phrases: linesWithNotes(report, true, notes).map(settled),
    page: auditPage(t, [{ title: t("report.nav.record"), report, text: record }]),
  };
}
