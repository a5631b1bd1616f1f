import { fullName } from "../features/registry/characters.ts";
import type { Store } from "../store/store.ts";
import { Refusal } from "../text/phrase.ts";
import { clip, oneLine } from "../text/typing.ts";
import type { SeatRow, Table } from "./schema.ts";

export const MAX_NAME_LENGTH = 40;
export const MAX_REASON_LENGTH = 200;

export interface Person {
  userId: string;
  /** As the server shows them. */
  name: string;
}

/** Whom a person plays and rolls as on a server: their active character, if they have one. */
export function personaOf(store: Store, guildId: string, person: Person): { characterId: number | null; name: string } {
  const character = store.characters.active(guildId, person.userId);
  if (character) return { characterId: character.id, name: fullName(character) };
  return { characterId: null, name: clip(oneLine(person.name), MAX_NAME_LENGTH) || "?" };
}

export function findSeat(store: Store, table: Table, userId: string): SeatRow | undefined {
  return store.tables.seats(table.id).find((seat) => seat.userId === userId);
}

export function seatOf(store: Store, table: Table, userId: string): SeatRow {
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
