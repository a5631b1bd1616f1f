import { GAMES } from "../games/index.ts";
import { checkRecord, openRecord } from "../record/check.ts";
import { compareWithLog } from "../record/log-check.ts";
import type { HouseRule } from "../record/notation.ts";
import { auditPage } from "../record/page/page.ts";
import { reportLines } from "../record/report.ts";
import type { Report } from "../record/verdict.ts";
import { isErased } from "../store/people-queries.ts";
import type { TableStore } from "../tables/store.ts";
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

interface Sent {
  record: string;
  ofServer: unknown;
  language: Language;
  /** Null in a DM, which has no roll log. */
  place: { guildId: string; channelId: string } | null;
}

/** A record with no seed proves nothing about its results, so the channel's roll log must. */
function heldToLog(store: TableStore, report: Report, { record, place }: Sent): Report {
  if (report.faults.length > 0 || report.checks?.rollsChecked !== null) return report;
  const rolls = place ? store.log.freeRolls(place.guildId, { channelId: place.channelId }, -1) : [];
  const log = rolls.map((roll) => ({ ...roll, isNameless: isErased(roll.userId ?? "") }));
  const { fault, count = null } = compareWithLog(openRecord(record, Object.values(GAMES)).sheet, log) ?? {};
  return fault
    ? { ...report, verdict: "illegal", winners: [], checks: null, faults: [fault] }
    : { ...report, inLog: count };
}

/** Checks a record that someone sent, and makes its page. */
export function auditRecord(
  store: TableStore,
  sent: Sent,
): { verdict: Report["verdict"]; phrases: Phrase[]; page: string } {
  const { record, ofServer, language } = sent;
  const t = translators[language];
  const report = heldToLog(store, checkRecord(record, Object.values(GAMES)), sent);
  const { notes } = houseRulesIn(record, report.verdict === "unreadable" ? null : ofServer);
  return {
    verdict: report.verdict,
    phrases: linesWithNotes(report, true, notes).map(settled),
    page: auditPage(t, [{ title: t("report.nav.record"), report, text: record }]),
  };
}
