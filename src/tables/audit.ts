import { fingerprintOf, sealedRoll } from "../engine/dice.ts";
import { drive } from "../engine/driver.ts";
import type { Rules } from "../engine/rules.ts";
import { at, groupBy } from "../lib/lists.ts";
import { type Phrase, phrase, translate } from "../lib/text/phrase.ts";
import type { Translate } from "../lib/text/translate.ts";
import { checkRecord } from "../record/check.ts";
import { FaultFound } from "../record/fault.ts";
import { emptyReport, type Report } from "../record/verdict.ts";
import { type Extent, writeRecord } from "../record/write.ts";
import { gameNotes, moveNote, moveNumbers } from "./record-notes.ts";
import { rulesAt } from "./rules.ts";
import type { MoveRow, RollRow, SeatRow, Table } from "./schema.ts";
import { sameData, stateOf } from "./state.ts";
import type { TableStore } from "./store.ts";

export function byMove<Row>(rows: readonly Row[], moveOf: (row: Row) => number | null): (number: number) => Row[] {
  const groups = groupBy(rows, moveOf);
  return (number) => groups.get(number) ?? [];
}

interface History {
  seated: SeatRow[];
  moves: MoveRow[];
  rolls: RollRow[];
}

function historyOf(store: TableStore, { id }: Table): History {
  return { seated: store.tables.seats(id), moves: store.log.moves(id), rolls: store.log.rolls(id) };
}

/**
 * A table's record. The seed is left out unless `withSeed`, which is for a game that is over.
 * With `notesIn`, comments in that language give times, and who made each move.
 */
export function recordOf(
  store: TableStore,
  table: Table,
  extent: Extent,
  { withSeed, notesIn }: { withSeed: boolean; notesIn?: Translate },
  history: History = historyOf(store, table),
): string {
  const { rules, notation } = rulesAt(store, table);
  const rollsOf = byMove(history.rolls, ({ moveNumber }) => moveNumber);
  const talkAfter = byMove(store.log.talk(table.id), ({ afterMove }) => afterMove);
  const isInAction = rules.waitingFor(stateOf(store, table))?.kind === "choice";
  const lastAction = history.moves.findLast(({ onTurn }) => onTurn)?.number ?? 0;
  const numbers = notesIn && moveNumbers(store, table, history.moves);
  const moves = history.moves.map(({ number, seat, move }, index) => ({
    seat,
    move,
    note: notesIn && moveNote(notesIn, at(history.moves, index), numbers?.get(number), at(history.seated, seat).name),
    rolls: rollsOf(number).map((roll) => ({ ...roll, seat: roll.seat ?? 0 })),
    talk: talkAfter(number),
    isUnfinished: isInAction && number >= lastAction,
  }));
  const { seal, setup } = table;
  const transcript = { seal, seed: withSeed ? table.seed : null, setup, players: history.seated, moves };
  const notes = notesIn ? gameNotes(store, table).map((note) => translate(notesIn, note)) : [];
  return writeRecord(notation, { ...transcript, notes }, extent);
}

/**
 * Puts a table's record through the checker that anyone can run. Then replays it from its stored orders, moves and
 * rolls, and compares that with what it announced and how it ended. The stored state plays no part. Lines are
 * numbered as in the record with the same `notesIn`.
 */
export function auditTable(store: TableStore, table: Table, notesIn?: Translate): Report {
  let report = emptyReport([]);
  try {
    const { game, ruleset, rules } = rulesAt(store, table);
    const history = historyOf(store, table);
    report = checkRecord(recordOf(store, table, "whole", { withSeed: true, notesIn }, history), [
      { ...game, standardRuleset: ruleset },
    ]);
    checkDecks(history);
    // A clean record has had every roll tried against the seed.
    if (report.verdict !== "clean") checkRolls(table, history);
    compareReplay(rules, table, history, (stored) => shownNumber(moveNumbers(store, table, history.moves), stored));
    return report;
  } catch (error) {
    // Rows that were edited by hand can break the replay in any way at all.
    const fault = error instanceof FaultFound ? error.fault : mismatch(phrase("record.stored.damaged")).fault;
    return { ...report, verdict: "illegal", winners: [], faults: [...report.faults, fault] };
  }
}

/** What is not written counts with the written move before it. */
const shownNumber = (numbers: Map<number, number>, stored: number): number =>
  [...numbers.keys()].filter((number) => number <= stored).length;

const mismatch = (cause: Phrase): FaultFound => new FaultFound({ code: "stored", line: 0, cause });

function checkDecks({ seated }: History): void {
  for (const { name, deck } of seated) {
    if (deck && fingerprintOf(deck.salt, deck.order) !== deck.fingerprint)
      throw mismatch(phrase("record.stored.deck", { name }));
  }
}

function checkRolls(table: Table, { rolls }: History): void {
  for (const [index, { number, character: name, sides, result }] of rolls.entries()) {
    if (number === index + 1 && result === sealedRoll(table.seed, number, sides)) continue;
    throw mismatch(phrase("record.stored.roll", { k: index + 1, name, sides, result }));
  }
}

function compareReplay(
  rules: Rules,
  table: Table,
  { seated, moves, rolls }: History,
  shown: (stored: number) => number,
): void {
  const rollsOf = byMove(rolls, ({ moveNumber }) => moveNumber);
  let [number, unused] = [0, rollsOf(0)];
  const wrong = (what: "move" | "rolls"): FaultFound =>
    mismatch(
      phrase(`record.stored.${what}`, { number: shown(number), name: seated[at(moves, number - 1).seat]?.name }),
    );

  const state = drive(rules, rules.start(table.setup), {
    next() {
      const row = moves[number];
      if (!row) return null;
      [number, unused] = [number + 1, [...rollsOf(row.number)]];
      if (row.number !== number || !seated[row.seat]) throw wrong("move");
      return row;
    },
    die(owner, sides, reason) {
      const roll = unused.shift();
      if (roll?.seat === owner && roll.sides === sides && roll.reason === reason) return roll.result;
      throw wrong("rolls");
    },
    refuse(): never {
      throw wrong("move");
    },
    played(row, { events }) {
      if (!sameData(events, row.events)) throw wrong("move");
      if (unused.length > 0) throw wrong("rolls");
    },
  });
  const { winners = [], places = [] } = rules.outcome(state) ?? {};
  const agrees =
    seated.every(({ seat, won, tied }) => won === winners.includes(seat) && tied === (places[seat] === 1 && !won)) &&
    moves.length === table.moveCount &&
    rolls.length === table.rollCount;
  if (!agrees) throw mismatch(phrase("record.stored.result"));
}
