import { type Phrase, settled } from "../lib/text/phrase.ts";
import { type Language, translators } from "../lib/text/translate.ts";
import { checkRecord, openRecord } from "../record/check.ts";
import { compareWithLog } from "../record/log-check.ts";
import { auditPage } from "../record/page/page.ts";
import { reportLines } from "../record/report.ts";
import { readSeals } from "../record/seals.ts";
import type { Sheet } from "../record/sheet.ts";
import type { Report } from "../record/verdict.ts";
import { isErased } from "../store/people-queries.ts";
import type { RollRow, Table } from "../tables/schema.ts";
import type { TableStore } from "../tables/store.ts";

/** The report's lines, with `notes` after the verdict and the faults. */
export const linesWithNotes = (report: Report, withHands: boolean, notes: Phrase[]): Phrase[] =>
  reportLines(report, { withHands }).toSpliced(1 + report.faults.length, 0, ...notes);

interface Sent {
  record: string;
  language: Language;
  /** Null in a DM, which has no roll log and no house rules. */
  place: { guildId: string; channelId: string } | null;
}

/** A record with no seed proves nothing about its results, so the channel's roll log must. */
function heldToLog(
  store: TableStore,
  report: Report,
  sheet: Sheet,
  { place }: Sent,
): { report: Report; firstRoll?: RollRow } {
  if (report.faults.length > 0 || report.checks?.rollsChecked !== null) return { report };
  const rolls = place ? store.log.freeRolls(place.guildId, { channelId: place.channelId }, -1) : [];
  const log = rolls.map((roll) => ({ ...roll, isNameless: isErased(roll.userId ?? "") }));
  const { fault, count = null, firstId } = compareWithLog(sheet, log) ?? {};
  if (fault) return { report: { ...report, verdict: "illegal", winners: [], checks: null, faults: [fault] } };
  return { report: { ...report, inLog: count }, firstRoll: rolls.find(({ id }) => id === firstId) };
}

/** The server's table that a record names by its seal or a fingerprint, or in which its first roll counted. */
function tableOf(store: TableStore, guildId: string, sheet: Sheet, firstRoll?: RollRow): Table | undefined {
  const { seal, decks } = readSeals(sheet);
  if (seal) return store.tables.bySeal(guildId, seal.value);
  const [fingerprint] = decks.flatMap((deck) => deck.fingerprint?.value ?? []);
  const named = fingerprint ? store.tables.byFingerprint(guildId, fingerprint) : undefined;
  return named ?? (firstRoll?.handTableId ? store.tables.get(firstRoll.handTableId) : undefined);
}

/** Checks a record that someone sent, and makes its page. `tableId` is that of the table which it came from. */
export function auditRecord(
  store: TableStore,
  sent: Sent,
): { verdict: Report["verdict"]; phrases: Phrase[]; page: string; tableId?: number } {
  const { record, language, place } = sent;
  const t = translators[language];
  const opened = openRecord(record, Object.values(store.games));
  const { report, firstRoll } = heldToLog(store, checkRecord(record, Object.values(store.games)), opened.sheet, sent);
  const guildId = report.verdict === "unreadable" ? undefined : place?.guildId;
  const table = guildId ? tableOf(store, guildId, opened.sheet, firstRoll) : undefined;
  const notes = store.hooks.flatMap(
    (hooks) => (guildId && hooks.notesOnRecord?.(opened, { guildId, table, startedAt: firstRoll?.at })) || [],
  );
  return {
    verdict: report.verdict,
    phrases: linesWithNotes(report, true, notes).map(settled),
    page: auditPage(t, [{ title: t("report.nav.record"), report, text: record }]),
    tableId: table?.id,
  };
}
