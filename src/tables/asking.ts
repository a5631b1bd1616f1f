import type { Rules, Seat, SeatMove } from "../engine/rules.ts";
import { at } from "../lib/lists.ts";
import { firstAnswer } from "./hooks.ts";
import { rulesAt } from "./rules.ts";
import type { Asked, SeatRow, Table } from "./schema.ts";
import { stateOf } from "./state.ts";
import type { TableStore } from "./store.ts";

// The rules ask one player at a time. Where they know who else will get the same question, the table asks those at
// once, and keeps each reply secret until the rules come to it. So a game's record is the same either way.

function seatsAsked(rules: Rules, state: unknown): Seat[] {
  const wait = rules.waitingFor(state);
  return wait ? [wait.seat, ...(wait.later ?? [])] : [];
}

/** Everyone with an open question, the one that the rules wait for first. */
export function askedAt(store: TableStore, table: Table): Asked[] {
  if (table.status !== "running") return [];
  return seatsAsked(rulesAt(store, table).rules, stateOf(store, table)).map(
    (seat) => table.asked.find((asked) => asked.seat === seat) ?? { seat, since: table.moveCount },
  );
}

/** After a move: whoever did not make it, and is still asked the same, keeps their question. */
export function askedAfter(
  rules: Rules,
  asked: readonly Asked[],
  { mover, number, before, state }: { mover: Seat; number: number; before: unknown; state: unknown },
): Asked[] {
  const isSameKind = rules.waitingFor(before)?.kind === rules.waitingFor(state)?.kind;
  return seatsAsked(rules, state).map(
    (seat) => asked.find((kept) => kept.seat === seat && seat !== mover && isSameKind) ?? { seat, since: number },
  );
}

/** The state as a seat is shown it: with the question put to them, if they may reply ahead of their place. */
export function stateFor(store: TableStore, table: Table, seat: Seat): unknown {
  const state = stateOf(store, table);
  const { rules } = rulesAt(store, table);
  const isEarly = table.status === "running" && rules.waitingFor(state)?.later?.includes(seat);
  return isEarly && rules.askingEarly ? rules.askingEarly(state, seat) : state;
}

export function automaticMove(
  store: TableStore,
  table: Table,
  seated: readonly SeatRow[],
  state: unknown,
): SeatMove<unknown> | null {
  return rulesAt(store, table).rules.automatic(state, (seat) => {
    const { userId } = at(seated, seat);
    return userId === null ? undefined : firstAnswer(store, (hooks) => hooks.standingOf?.(table, userId));
  });
}

/** The people that a running table waits for. */
export function awaitedAt(store: TableStore, table: Table, seated = store.tables.seats(table.id)): SeatRow[] {
  const isOpen = ({ seat, reply }: Asked, place: number): boolean =>
    place === 0 || (reply === undefined && !automaticMove(store, table, seated, stateFor(store, table, seat)));
  return askedAt(store, table)
    .filter(isOpen)
    .map(({ seat }) => at(seated, seat))
    .filter(({ userId }) => userId !== null);
}

export function hasResigned(store: TableStore, table: Table, seat: Seat): boolean {
  return table.moveCount > 0 && rulesAt(store, table).rules.hasResigned(stateOf(store, table), seat);
}

/** The people who are still in the game. */
export const playersAt = (store: TableStore, table: Table): SeatRow[] =>
  store.tables.seats(table.id).filter(({ seat, userId }) => userId !== null && !hasResigned(store, table, seat));

/** A person's lobbies, and the running games that they have not resigned from. */
export const tablesOfPlayer = (store: TableStore, userId: string): Table[] =>
  store.tables.liveOf(userId).filter((table) => playersAt(store, table).some((seat) => seat.userId === userId));

/** The names of those whom a running table waits for. */
export const waitedFor = (store: TableStore, table: Table): string =>
  awaitedAt(store, table)
    .map(({ name }) => name)
    .join(", ");
