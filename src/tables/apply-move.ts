import type { Played } from "../engine/driver.ts";
import { drive, sealedDie } from "../engine/driver.ts";
import type { GameTypes, Seat, SeatMove } from "../engine/rules.ts";
import { at } from "../engine/rules.ts";
import { Refusal } from "../text/phrase.ts";
import { finish } from "./ending.ts";
import { firstAnswer } from "./hooks.ts";
import { freshDeadline, NO_DEADLINE } from "./pace.ts";
import { rulesAt } from "./rules.ts";
import type { MoveRow, SeatRow, Table } from "./schema.ts";
import { sameData, stateOf, stateShape } from "./state.ts";
import type { TableStore } from "./store.ts";

export interface TableMove extends SeatMove<unknown> {
  madeBy: MoveRow["madeBy"];
  /** A resignation, or a referee's move. */
  evenIfPaused?: boolean;
}

export function checkRunning(table: Table): void {
  if (table.status !== "running")
    throw new Refusal(table.status === "lobby" ? "table.refuse.notDealt" : "table.refuse.ended");
}

/** The number of the open question, which buttons carry. */
export const questionAt = (table: Pick<Table, "moveCount" | "questionShift">): number =>
  table.moveCount + table.questionShift;

/** Its seed may be public, so no stake may depend on it any more. */
export const canOnlyBeVoided = ({ paused, pausedBy, kind }: Pick<Table, "paused" | "pausedBy" | "kind">): boolean =>
  paused && pausedBy === "restore" && kind === "official";

export function checkCanGoOn(table: Table): void {
  checkRunning(table);
  if (canOnlyBeVoided(table)) throw new Refusal("table.refuse.onlyVoid");
}

/** `question` is the number that a button carried: any other than the open one is a stale or repeated press. */
export function checkPlayable(table: Table, question?: number): void {
  checkCanGoOn(table);
  if (table.paused) throw new Refusal(`table.refuse.pausedBy.${table.pausedBy}`);
  if (question !== undefined && question !== questionAt(table)) throw new Refusal("table.refuse.stale");
}

/** The one way that a move gets in: the move, its rolls, what follows by itself and the messages owed, or nothing. */
export function applyMove(store: TableStore, tableId: number, made: TableMove, question?: number): Table {
  return store.transaction(() => {
    const table = store.tables.get(tableId);
    if (made.evenIfPaused) checkCanGoOn(table);
    else checkPlayable(table, question);
    return playOn(store, table, made);
  });
}

export function resignSeat(store: TableStore, table: Table, seat: Seat, madeBy: "player" | "referee"): Table {
  checkRunning(table);
  const move = rulesAt(store, table).rules.resignation(stateOf(store, table));
  return applyMove(store, table.id, { seat, move, madeBy, evenIfPaused: true });
}

function nextUnaided(store: TableStore, table: Table, seated: SeatRow[], state: unknown): TableMove | null {
  const { rules } = rulesAt(store, table);
  const automatic = rules.automatic(state, (seat) => {
    const { userId } = at(seated, seat);
    return userId === null ? undefined : firstAnswer(store, (hooks) => hooks.standingOf?.(table, userId));
  });
  if (automatic) return { ...automatic, madeBy: "table" };
  const seat = rules.waitingFor(state)?.seat;
  if (seat === undefined || at(seated, seat).userId !== null) return null;
  return { seat, move: rules.computerMove(rules.seatView(state, seat)), madeBy: "computer" };
}

/** Inside a transaction: plays `first`, then every move that needs no person, until the table waits or ends. */
export function playOn(store: TableStore, stored: Table, first?: TableMove): Table {
  const { rules, notation } = rulesAt(store, stored);
  const seated = store.tables.seats(stored.id);
  const table = { ...stored };
  const before = stateOf(store, stored);
  const spokenTo = new Set<Seat>();
  const movers = new Set<Seat>();
  const state = drive<GameTypes, TableMove>(rules, before, {
    next: (now) => (first && movers.size === 0 ? first : nextUnaided(store, table, seated, now)),
    die: sealedDie(table.seed, table.rollCount),
    refuse(objection, made): never {
      // The reason could name a card of whoever the table moved for.
      if (made !== first) throw new Error("the table made a move that the rules refuse");
      const names = seated.map(({ name }) => name);
      throw Refusal.of(notation.explain(objection, names));
    },
    played(made, played) {
      movers.add(made.seat);
      for (const { to } of played.events) if (to !== "table") for (const seat of to) spokenTo.add(seat);
      logMove(store, table, seated, made, played);
    },
  });
  if (movers.size === 0) return table;
  Object.assign(table, { cachedState: state, stateShape: stateShape(store, table) });

  // Someone else's resignation gives the player who is up no more time.
  const wait = rules.waitingFor(state);
  const waited = rules.waitingFor(before);
  const sameWait = wait && !movers.has(wait.seat) && wait.seat === waited?.seat && wait.kind === waited.kind;
  if (!sameWait) Object.assign(table, table.paused ? NO_DEADLINE : freshDeadline(store, table));
  store.tables.advance(table);
  store.outbox.owe({ type: "board", tableId: table.id });

  for (const { seat, userId } of seated) {
    if (userId === null) continue;
    const isNews = spokenTo.has(seat) || !sameData(rules.privateFacts(before, seat), rules.privateFacts(state, seat));
    if (isNews) store.outbox.owe({ type: "hand", tableId: table.id, seat });
  }
  const outcome = rules.outcome(state);
  return outcome ? finish(store, table, outcome) : table;
}

/** Logs a move with its rolls, and counts them on `table`. */
function logMove(
  store: TableStore,
  table: Table,
  seated: SeatRow[],
  { seat, move, madeBy }: TableMove,
  { before, events, rolls }: Played<GameTypes>,
): void {
  const { id: tableId, guildId, channelId } = table;
  const number = table.moveCount + 1;
  const now = store.now();
  for (const roll of rolls) {
    table.rollCount += 1;
    const { userId, name: character } = at(seated, roll.seat);
    const where = { guildId, channelId, tableId, number: table.rollCount, moveNumber: number };
    store.log.addRoll({ ...where, ...roll, userId, character, at: now });
  }
  const onTurn = rulesAt(store, table).rules.waitingFor(before)?.kind === "turn";
  store.log.addMove({ tableId, number, seat, move, events, madeBy, onTurn, at: now });
  store.outbox.owe({ type: "move", tableId, number });
  table.moveCount = number;
}
