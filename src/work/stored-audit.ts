import { auditPage } from "../record/page/page.ts";
import type { Extent } from "../record/write.ts";
import { auditTable, recordOf } from "../tables/audit.ts";
import type { TableStore } from "../tables/store.ts";
import { type Phrase, settled } from "../text/phrase.ts";
import { type Language, translators } from "../text/translate.ts";
import { houseRulesIn, linesWithNotes } from "./record-audit.ts";

interface Asked {
  tableId: number;
  extent: Extent;
  title: string;
  ofServer: unknown;
  language: Language;
}

/** Audits a game that is over. There is no record of a damaged one, and a page only of a whole record. */
export function auditStored(
  store: TableStore,
  { tableId, extent, title, ofServer, language }: Asked,
): { phrases: Phrase[]; record: string | null; page: string | null } {
  const table = store.tables.get(tableId);
  const isWhole = extent === "whole";
  const report = auditTable(store, table);
  // A fault's cause can name a card, and its line is one of the whole record.
  const faults = isWhole ? report.faults : report.faults.filter(({ code }) => code === "stored");
  const isDamaged = report.faults.some(({ cause }) => cause.key === "record.stored.damaged");
  const record = isDamaged ? null : recordOf(store, table, extent, { withSeed: true });
  // Read from the record that the asker gets: the whole one's house rules, and names adapted to them, would show
  // what each player brought.
  const { notes, ...ofRecord } = houseRulesIn(record ?? "", table.kind === "base" ? null : ofServer);
  return {
    phrases: linesWithNotes({ ...report, ...ofRecord, faults }, isWhole, notes).map(settled),
    record,
    page: isWhole && record !== null ? auditPage(translators[language], [{ title, report, text: record }]) : null,
  };
}
