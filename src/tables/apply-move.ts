import { drive, type Played, sealedDie } from "../engine/driver.ts";
import type { GameTypes, Seat, SeatMove } from "../engine/rules.ts";
import { at } from "../lib/lists.ts";
import { Refusal } from "../lib/text/phrase.ts";
import { askedAfter, askedAt, automaticMove, stateFor } from "./asking.ts";
import { followAbsences } from "./away.ts";
import { finish } from "./ending.ts";
import { firstAnswer } from "./hooks.ts";
import { oweDm } from "./notices.ts";
import { freshDeadline } from "./pace.ts";
import { judgePauseRequest } from "./pause-request.ts";
import { rulesAt } from "./rules.ts";
import type { MoveRow, SeatRow, Table } from "./schema.ts";
import { stateOf, stateShape, waitingAt } from "./state.ts";
import type { TableStore } from "./store.ts";

export interface TableMove extends SeatMove<unknown> {
  madeBy: MoveRow["madeBy"];
  isPlanned?: boolean;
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

/** It was live in a backup that has been put back. Only that shifts a table's questions. */
export const wasRestored = ({ questionShift }: Pick<Table, "questionShift">): boolean => questionShift > 0;

/** Its seed may be public, so nothing may depend on its result any more. */
export const canOnlyBeVoided = (table: Pick<Table, "paused" | "pausedBy" | "policy">): boolean =>
  table.paused && table.pausedBy === "restore" && table.policy.isContested;

export function checkCanGoOn(table: Table): void {
  checkRunning(table);
  if (canOnlyBeVoided(table)) throw new Refusal("table.refuse.onlyVoid");
}

export function checkBotPlays(table: Table): void {
  checkCanGoOn(table);
  if (table.mode === "hand") throw new Refusal("hand.refuse.byHand");
}

export function checkPlayable(table: Table): void {
  checkBotPlays(table);
  if (table.paused) throw new Refusal(`table.refuse.pausedBy.${table.pausedBy}`);
}

/** `question` is the number that a button carried. One from before the seat was asked is a stale or repeated press. */
export function checkQuestion(store: TableStore, table: Table, seat: Seat, question: number | undefined): void {
  if (question === undefined || question === questionAt(table)) return;
  const since = askedAt(store, table).find((asked) => asked.seat === seat)?.since ?? table.moveCount;
  const isOpen = question >= since + table.questionShift && question < questionAt(table);
  if (!isOpen) throw new Refusal("table.refuse.stale");
}

/** The one way that a move gets in: the move, its rolls, what follows by itself and the messages owed, or nothing. */
export function applyMove(store: TableStore, tableId: number, made: TableMove, question?: number): Table {
  return store.transaction(() => {
    const table = store.tables.get(tableId);
    if (made.evenIfPaused) {
      checkBotPlays(table);
      return playOn(store, table, { first: made });
    }
    checkPlayable(table);
    checkQuestion(store, table, made.seat, question);
    const isEarly = waitingAt(store, table)?.later?.includes(made.seat);
    return isEarly ? keepReply(store, table, made) : playOn(store, table, { first: made });
  });
}

export function resignSeat(store: TableStore, table: Table, seat: Seat, madeBy: TableMove["madeBy"]): Table {
  checkRunning(table);
  const move = rulesAt(store, table).rules.resignation(stateOf(store, table));
  return applyMove(store, table.id, { seat, move, madeBy, evenIfPaused: true });
}

function refusalOf(store: TableStore, table: Table, objection: unknown): Refusal {
  const names = store.tables.seats(table.id).map(({ name }) => name);
  return Refusal.of(rulesAt(store, table).notation.explain(objection, names));
}

/** A reply ahead of its place. It can be changed until it is played. */
function keepReply(store: TableStore, table: Table, { seat, move: reply }: TableMove): Table {
  const objection = rulesAt(store, table).rules.objection(stateFor(store, table, seat), seat, reply);
  if (objection !== null) throw refusalOf(store, table, objection);
  const asked = askedAt(store, table).map((entry) => (entry.seat === seat ? { ...entry, reply } : entry));
  oweDm(store, table.id, seat);
  return followAbsences(store, store.tables.update(table.id, { asked }));
}

/** The next move that needs no person. `think` gives a computer's, or undefined to stop there. */
export function nextUnaided(
  store: TableStore,
  table: Table,
  seated: SeatRow[],
  state: unknown,
  think: (seat: Seat, state: unknown) => unknown,
): TableMove | null {
  const [asked] = table.asked;
  if (asked?.reply !== undefined) return { seat: asked.seat, move: asked.reply, madeBy: "player" };
  const automatic = automaticMove(store, table, seated, state);
  if (automatic) return { ...automatic, madeBy: "table" };
  if (!asked || at(seated, asked.seat).userId !== null) return null;
  const move = think(asked.seat, state);
  return move === undefined ? null : { seat: asked.seat, move, madeBy: "computer" };
}

/** What the person whose turn it is has planned. It can never fail the move that came before it. */
function nextPlanned(store: TableStore, table: Table, state: unknown): TableMove | null {
  const { rules } = rulesAt(store, table);
  const wait = rules.waitingFor(state);
  if (table.paused || wait?.kind !== "turn") return null;
  const move = firstAnswer(store, (hooks) => hooks.plannedMove?.(table, wait.seat, state));
  if (move === undefined || rules.objection(state, wait.seat, move) !== null) return null;
  return { seat: wait.seat, move, madeBy: "player", isPlanned: true };
}

/** If it is a computer that the table waits for. */
export function oweComputerMove(
  store: TableStore,
  table: Table,
  seated = store.tables.seats(table.id),
  watcher?: Seat,
): void {
  const wait = waitingAt(store, table);
  if (wait && at(seated, wait.seat).userId === null) store.outbox.owe({ type: "computer", tableId: table.id, watcher });
}

interface Moves {
  first?: TableMove;
  /** The computers' moves, in order. */
  thought?: unknown[];
  /** Whoever is about to be shown all this, and so is not alerted to it. */
  watcher?: Seat;
}

/** Inside a transaction: plays the given moves and all that follows by itself, until the table waits or ends. */
export function playOn(
  store: TableStore,
  stored: Table,
  { first, thought = [], watcher = first?.madeBy === "player" ? first.seat : undefined }: Moves = {},
): Table {
  if (!store.lifecycles[stored.mode].knowsMoves) return stored;
  const { rules } = rulesAt(store, stored);
  const seated = store.tables.seats(stored.id);
  const table = { ...stored, asked: askedAt(store, stored) };
  const state = drive<GameTypes, TableMove>(rules, stateOf(store, stored), {
    next: (now) =>
      first && table.moveCount === stored.moveCount
        ? first
        : (nextUnaided(store, table, seated, now, () => thought.shift()) ?? nextPlanned(store, table, now)),
    die: sealedDie(table.seed, table.rollCount),
    refuse(objection, made): never {
      // The reason could name a card of whoever the table moved for.
      throw made === first
        ? refusalOf(store, table, objection)
        : new Error("the table made a move that the rules refuse");
    },
    played(made, played) {
      logMove(store, table, seated, made, played);
      table.asked = askedAfter(rules, table.asked, { ...played, mover: made.seat, number: table.moveCount });
      const { seat, madeBy, isPlanned = false } = made;
      const isByHand = madeBy === "player" && !isPlanned;
      for (const hooks of store.hooks) hooks.onMove?.(table, { seat, isByHand, isPlanned }, played);
    },
  });
  if (table.moveCount === stored.moveCount) return table;
  Object.assign(table, { cachedState: state, stateShape: stateShape(store, table) });

  // Someone else's resignation or answer gives those who were asked already no more time, and no second ping.
  const newlyAsked = table.asked.filter(({ since }) => since > stored.moveCount).map(({ seat }) => seat);
  const isSameWait = table.asked.length > 0 && newlyAsked.length === 0;
  if (!isSameWait && !table.paused) Object.assign(table, freshDeadline(store, table, { seated }));
  if (!isSameWait && table.timeLeft !== null) store.tables.update(table.id, { timeLeft: null });
  store.tables.advance(table);
  store.outbox.owe({ type: "board", tableId: table.id, quiet: isSameWait || undefined });

  const outcome = rules.outcome(state);
  for (const { seat, userId } of seated) {
    if (userId === null) continue;
    const alert = outcome ? "urgent" : newlyAsked.includes(seat) ? "turn" : undefined;
    oweDm(store, table.id, seat, seat === watcher ? undefined : alert);
  }
  if (outcome) return finish(store, table, outcome);
  oweComputerMove(store, table, seated, watcher);
  return judgePauseRequest(store, isSameWait ? followAbsences(store, table) : table);
}

/** Logs a move with its rolls, and counts them on `table`. */
function logMove(
  store: TableStore,
  table: Table,
  seated: SeatRow[],
  { seat, move, madeBy, isPlanned = false }: TableMove,
  { before, events, rolls }: Played<GameTypes>,
): void {
  const { id: tableId, guildId, channelId } = table;
  const number = table.moveCount + 1;
  const now = store.now();
  for (const roll of rolls) {
    table.rollCount += 1;
    const { userId, name: character } = at(seated, roll.seat);
    const where = { guildId, channelId, tableId, number: table.rollCount, moveNumber: number };
    store.log.addRoll({ userId, character, handTableId: null, kind: null, at: now, ...where, ...roll });
  }
  const wait = rulesAt(store, table).rules.waitingFor(before);
  const onTurn = wait?.kind === "turn" && wait.seat === seat;
  store.log.addMove({ tableId, number, seat, move, events, madeBy, isPlanned, onTurn, at: now });
  store.outbox.owe({ type: "move", tableId, number });
  table.moveCount = number;
}
