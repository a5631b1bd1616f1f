import { sealedRoll } from "../engine/dice.ts";
import { at, type Die, type Seat, type SeatMove, type Standing } from "../engine/rules.ts";
import { GAMES } from "../games/index.ts";
import type { Store } from "../store/store.ts";
import { Refusal } from "../text/phrase.ts";
import { finish } from "./ending.ts";
import { freshDeadline, NO_DEADLINE } from "./pace.ts";
import { sameData } from "./same-data.ts";
import type { MoveRow, SeatRow, Table } from "./schema.ts";

export interface TableMove extends SeatMove<unknown> {
  madeBy: MoveRow["madeBy"];
  /** A resignation, or a referee's move. */
  evenIfPaused?: boolean;
}

export function checkRunning(table: Table): void {
  if (table.status !== "running")
    throw new Refusal(table.status === "lobby" ? "table.refuse.notDealt" : "table.refuse.ended");
}

/** `question` is the number that a button carried: any other than the open one is a stale or repeated press. */
export function checkPlayable(table: Table, question?: number): void {
  checkRunning(table);
  if (table.paused) throw new Refusal("table.refuse.paused");
  if (question !== undefined && question !== table.moveCount) throw new Refusal("table.refuse.stale");
}

/** The one way that a move gets in: the move, its rolls, what follows by itself and the messages owed, or nothing. */
export function applyMove(store: Store, tableId: number, made: TableMove, question?: number): Table {
  return store.transaction(() => {
    const table = store.tables.get(tableId);
    if (made.evenIfPaused) checkRunning(table);
    else checkPlayable(table, question);
    const { rules, notation } = GAMES[table.game];
    const objection = rules.objection(table.state, made.seat, made.move);
    if (objection === null) return playOn(store, table, made);
    const names = store.tables.seats(tableId).map(({ name }) => name);
    throw Refusal.of(notation.explain(objection, names));
  });
}

export function standingOf(store: Store, table: Table, { userId }: SeatRow): Standing {
  return userId === null ? { answers: "ask", rankPrompts: true } : store.people.member(table.guildId, userId);
}

function nextUnaided(store: Store, table: Table, seated: SeatRow[]): TableMove | null {
  const game = GAMES[table.game];
  const automatic = game.rules.automatic(table.state, (seat) => standingOf(store, table, at(seated, seat)));
  if (automatic) return { ...automatic, madeBy: "table" };
  const seat = game.rules.waitingFor(table.state)?.seat;
  if (seat === undefined || at(seated, seat).userId !== null) return null;
  return { seat, move: game.computerMove(game.rules.view(table.state, seat)), madeBy: "computer" };
}

/** Inside a transaction: plays `first`, then every move that needs no person, until the table waits or ends. */
export function playOn(store: Store, before: Table, first?: TableMove): Table {
  const { rules } = GAMES[before.game];
  const seated = store.tables.seats(before.id);
  const table = { ...before };
  const spokenTo = new Set<Seat>();
  const movers = new Set<Seat>();
  for (let made = first ?? nextUnaided(store, table, seated); made; made = nextUnaided(store, table, seated)) {
    movers.add(made.seat);
    for (const { to } of logMove(store, table, seated, made))
      if (to !== "table") for (const seat of to) spokenTo.add(seat);
  }
  if (movers.size === 0) return table;

  // Someone else's resignation gives the player who is up no more time.
  const wait = rules.waitingFor(table.state);
  const waited = rules.waitingFor(before.state);
  const sameWait = wait && !movers.has(wait.seat) && wait.seat === waited?.seat && wait.kind === waited.kind;
  if (!sameWait) Object.assign(table, table.paused ? NO_DEADLINE : freshDeadline(table, store.now()));
  store.tables.advance(table);
  store.outbox.owe({ type: "board", tableId: table.id });

  for (const { seat, userId } of seated) {
    if (userId === null) continue;
    const isNews =
      spokenTo.has(seat) || !sameData(rules.privateFacts(before.state, seat), rules.privateFacts(table.state, seat));
    if (isNews) store.outbox.owe({ type: "hand", tableId: table.id, seat });
  }
  const outcome = rules.outcome(table.state);
  return outcome ? finish(store, table, outcome) : table;
}

/** Plays one move on `table`, which it changes, and logs it with its rolls. */
function logMove(store: Store, table: Table, seated: SeatRow[], { seat, move, madeBy }: TableMove): MoveRow["events"] {
  const { rules } = GAMES[table.game];
  const { id: tableId, guildId, channelId } = table;
  const number = table.moveCount + 1;
  const now = store.now();
  const die: Die = (owner, sides, reason) => {
    table.rollCount += 1;
    const result = sealedRoll(table.seed, table.rollCount, sides);
    const { userId, name: character } = at(seated, owner);
    const where = { guildId, channelId, tableId, number: table.rollCount, moveNumber: number };
    store.log.addRoll({ ...where, seat: owner, userId, character, sides, result, reason, at: now });
    return result;
  };
  const onTurn = rules.waitingFor(table.state)?.kind === "turn";
  const { state, events } = rules.play(table.state, seat, move, die);
  store.log.addMove({ tableId, number, seat, move, events, madeBy, onTurn, at: now });
  store.outbox.owe({ type: "move", tableId, number });
  table.state = state;
  table.moveCount = number;
  return events;
}
