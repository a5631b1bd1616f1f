import { fingerprintOf, sealedRoll } from "../engine/dice.ts";
import type { Die } from "../engine/rules.ts";
import { GAMES } from "../games/index.ts";
import { checkRecord, emptyReport, type Report } from "../record/check.ts";
import { FaultFound } from "../record/fault.ts";
import { type Extent, writeRecord } from "../record/write.ts";
import type { Store } from "../store/store.ts";
import { type Phrase, phrase } from "../text/phrase.ts";
import { sameData } from "./same-data.ts";
import type { MoveRow, RollRow, SeatRow, Table } from "./schema.ts";

function byMove<Row>(rows: readonly Row[], moveOf: (row: Row) => number | null): (number: number) => Row[] {
  const groups = new Map<number | null, Row[]>();
  for (const row of rows) groups.set(moveOf(row), [...(groups.get(moveOf(row)) ?? []), row]);
  return (number) => groups.get(number) ?? [];
}

interface History {
  seated: SeatRow[];
  moves: MoveRow[];
  rolls: RollRow[];
}

function historyOf(store: Store, { id }: Table): History {
  return { seated: store.tables.seats(id), moves: store.log.moves(id), rolls: store.log.rolls(id) };
}

/** A table's record. The seed is left out unless `withSeed`, which is for a game that is over. */
export function recordOf(
  store: Store,
  table: Table,
  extent: Extent,
  { withSeed }: { withSeed: boolean },
  history: History = historyOf(store, table),
): string {
  const rollsOf = byMove(history.rolls, ({ moveNumber }) => moveNumber);
  const talkAfter = byMove(store.log.talk(table.id), ({ afterMove }) => afterMove);
  const isInAction = GAMES[table.game].rules.waitingFor(table.state)?.kind === "choice";
  const lastAction = history.moves.findLast(({ onTurn }) => onTurn)?.number ?? 0;
  const moves = history.moves.map(({ number, seat, move }) => ({
    seat,
    move,
    rolls: rollsOf(number).map((roll) => ({ ...roll, seat: roll.seat ?? 0 })),
    talk: talkAfter(number),
    isUnfinished: isInAction && number >= lastAction,
  }));
  const { rulesVersion: version, seal, setup } = table;
  const transcript = { version, seal, seed: withSeed ? table.seed : null, setup, players: history.seated, moves };
  return writeRecord(GAMES[table.game].notation, transcript, extent);
}

/**
 * Puts a table's record through the checker that anyone can run. Then replays it from its stored orders, moves and
 * rolls, and compares that with what it stored and announced.
 */
export function auditTable(store: Store, table: Table): Report {
  let report = emptyReport([]);
  try {
    const history = historyOf(store, table);
    report = checkRecord(recordOf(store, table, "whole", { withSeed: true }, history), [GAMES[table.game]]);
    checkDecks(history);
    // A clean record has had every roll tried against the seed.
    if (report.verdict !== "clean") checkRolls(table, history);
    compareReplay(table, history);
    return report;
  } catch (error) {
    // Rows that were edited by hand can break the replay in any way at all.
    const fault = error instanceof FaultFound ? error.fault : mismatch(phrase("record.stored.damaged")).fault;
    return { ...report, verdict: "illegal", winners: [], faults: [...report.faults, fault] };
  }
}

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

function compareReplay(table: Table, { seated, moves, rolls }: History): void {
  const { rules } = GAMES[table.game];
  const rollsOf = byMove(rolls, ({ moveNumber }) => moveNumber);
  let state = rules.start(table.setup);
  for (const [index, { number, seat, move, events }] of moves.entries()) {
    const where = { number: index + 1, name: seated[seat]?.name };
    const unused = [...rollsOf(number)];
    const die: Die = (owner, sides, reason) => {
      const roll = unused.shift();
      if (roll?.seat === owner && roll.sides === sides && roll.reason === reason) return roll.result;
      throw mismatch(phrase("record.stored.rolls", where));
    };
    const isLegal = number === index + 1 && seated[seat] && rules.objection(state, seat, move) === null;
    const step = isLegal ? rules.play(state, seat, move, die) : null;
    if (!step || !sameData(step.events, events)) throw mismatch(phrase("record.stored.move", where));
    if (unused.length > 0) throw mismatch(phrase("record.stored.rolls", where));
    state = step.state;
  }
  const winners = seated.filter(({ won }) => won).map(({ seat }) => seat);
  const agrees =
    sameData(state, table.state) &&
    sameData(rules.outcome(state)?.winners ?? [], winners) &&
    moves.length === table.moveCount &&
    rolls.length === table.rollCount;
  if (!agrees) throw mismatch(phrase("record.stored.result"));
}
