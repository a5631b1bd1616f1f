import { Refusal } from "../lib/text/phrase.ts";
import { clip, oneLine } from "../lib/text/typing.ts";
import { firstAnswer, type Persona } from "./hooks.ts";
import type { SeatRow, Table } from "./schema.ts";
import type { TableStore } from "./store.ts";

export const MAX_NAME_LENGTH = 40;
export const MAX_REASON_LENGTH = 200;

export interface Person {
  userId: string;
  /** As the server shows them. */
  name: string;
}

/** Whom a person plays and rolls as on a server: a character, if a feature gives them one. */
export function personaOf(store: TableStore, guildId: string, { userId, name }: Person): Persona {
  const character = firstAnswer(store, (hooks) => hooks.personaOf?.(guildId, userId));
  return character ?? { characterId: null, name: clip(oneLine(name), MAX_NAME_LENGTH) || "?" };
}

/** The user ids of those who sit there. */
export const peopleAt = (store: TableStore, { id }: Pick<Table, "id">): string[] =>
  store.tables.seats(id).flatMap(({ userId }) => userId ?? []);

export function findSeat(store: TableStore, table: Table, userId: string): SeatRow | undefined {
  return store.tables.seats(table.id).find((seat) => seat.userId === userId);
}

export function seatOf(store: TableStore, table: Table, userId: string): SeatRow {
  const seat = findSeat(store, table, userId);
  if (!seat) throw new Refusal("table.refuse.notSeated");
  return seat;
}

export function readReason(typed: string): string {
  const reason = oneLine(typed);
  if (reason === "" || reason.length > MAX_REASON_LENGTH)
    throw new Refusal("table.refuse.reason", { most: MAX_REASON_LENGTH });
  return reason;
}
