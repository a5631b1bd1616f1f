import { type Phrase, phrase, settled, translate } from "../lib/text/phrase.ts";
import { type Language, translators } from "../lib/text/translate.ts";
import { openRecord } from "../record/check.ts";
import { describeFault } from "../record/fault.ts";
import { auditPage } from "../record/page/page.ts";
import type { Report } from "../record/verdict.ts";
import type { Extent } from "../record/write.ts";
import { auditTable, recordOf } from "../tables/audit.ts";
import { aboutRoll, auditMoves, auditRolls, draftRecord } from "../tables/by-hand/audit.ts";
import { checkLines, isDisputed, verdictByHand } from "../tables/by-hand/moves-check.ts";
import { drawnBy } from "../tables/by-hand/rolls.ts";
import { gameNotes, movesMadeForPlayers } from "../tables/record-notes.ts";
import type { MovesCheck, RollRow, Table } from "../tables/schema.ts";
import type { TableStore } from "../tables/store.ts";
import { linesWithNotes } from "./record-audit.ts";

interface Asked {
  tableId: number;
  extent: Extent;
  title: string;
  language: Language;
}

interface Audited {
  phrases: Phrase[];
  /** None of a damaged game. */
  record: string | null;
  /** Only of a whole record. */
  page: string | null;
}

/** Rolls are public. A line means something only to those who may have the whole record. */
function placeOfFault(check: MovesCheck | null, rolls: readonly RollRow[], extent: Extent): Phrase[] {
  if (check?.verdict !== "illegal") return [];
  const { roll: place = -1, line } = check;
  const roll = rolls[place];
  if (roll) return [phrase("hand.check.atRoll", aboutRoll(roll, place))];
  return extent === "whole" ? [phrase("hand.check.atLine", { line })] : [];
}

function auditByHand(store: TableStore, table: Table, { extent, language }: Asked): Audited {
  const { verdict, faults } = auditRolls(store, table);
  const rolls = store.log.rollsByHand(table.id);
  const seated = store.tables.seats(table.id);
  const shown = seated.filter(({ seat }) => extent === "whole" || extent.cutFor === seat);
  const drawn = shown.map((seat) =>
    phrase("hand.audit.drawn", { name: seat.name, cards: drawnBy(seat, rolls).cards.join(", ") || "–" }),
  );
  const notes = gameNotes(store, table);
  const comments = [...notes, ...(extent === "whole" ? [phrase("hand.audit.draftNote")] : [])];
  return {
    phrases: [
      verdictByHand(verdict, table.movesCheck),
      ...faults.map(describeFault),
      ...checkLines(table.movesCheck, seated),
      ...placeOfFault(table.movesCheck, rolls, extent),
      ...drawn,
      ...notes,
    ],
    record:
      comments.map((note) => `# ${translate(translators[language], note)}\n`).join("") +
      draftRecord(store, table, extent),
    page: null,
  };
}

/** Audits a game that is over. */
export function auditStored(store: TableStore, asked: Asked): Audited {
  const { tableId, extent, title, language } = asked;
  const table = store.tables.get(tableId);
  if (table.mode === "hand") return auditByHand(store, table, asked);
  const t = translators[language];
  const isWhole = extent === "whole";
  const report = auditTable(store, table, t);
  // A fault's cause can name a card, and its line is one of the whole record.
  const faults = isWhole ? report.faults : report.faults.filter(({ code }) => code === "stored");
  const isDamaged = report.faults.some(({ cause }) => cause.key === "record.stored.damaged");
  const record = isDamaged ? null : recordOf(store, table, extent, { withSeed: true, notesIn: t });
  // Read from the record that the asker gets: the whole one's house rules, and names adapted to them, would show
  // what each player brought.
  const { game, sheet, ruleset } = openRecord(record ?? "", Object.values(store.games));
  const ofRecord = { names: sheet.names, houseRules: game.format.houseRules?.list(ruleset) ?? [] };
  const notes = [...gameNotes(store, table), ...(isDamaged ? [] : movesMadeForPlayers(store, table))];
  return {
    phrases: linesWithNotes({ ...report, ...ofRecord, faults }, isWhole, notes).map(settled),
    record,
    page: isWhole && record !== null ? auditPage(t, [{ title, report, text: record, notes }]) : null,
  };
}

/** Checks a game that was played by hand, from the moves that its referee gives. */
export function auditGivenMoves(
  store: TableStore,
  { tableId, moves, title, language }: Pick<Asked, "tableId" | "title" | "language"> & { moves: string },
): Audited & { verdict: Report["verdict"]; check: MovesCheck | null } {
  const table = store.tables.get(tableId);
  const { report, record, check } = auditMoves(store, table, moves);
  const notes = [
    phrase("hand.audit.fromLog"),
    ...(check && isDisputed(check, store.tables.seats(tableId)) ? [phrase("hand.audit.otherWinner")] : []),
    ...gameNotes(store, table),
  ];
  const checked = { ...report, checks: null };
  return {
    verdict: report.verdict,
    check,
    phrases: linesWithNotes(checked, true, notes).map(settled),
    record,
    page: auditPage(translators[language], [{ title, report: checked, text: record, notes }]),
  };
}
