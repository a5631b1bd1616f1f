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
  /** The character that they have asked to play as, which need not be their active one. */
  characterId?: number;
}

const charactersOf = (store: TableStore, guildId: string, userId: string): Persona[] =>
  firstAnswer(store, (hooks) => hooks.personasOf?.(guildId, userId)) ?? [];

/** Whom a person plays and rolls as on a server: a character, if a feature gives them one. */
export function personaOf(store: TableStore, guildId: string, { userId, name, characterId }: Person): Persona {
  if (characterId !== undefined) {
    const asked = charactersOf(store, guildId, userId).find((persona) => persona.characterId === characterId);
    if (!asked) throw new Refusal("table.refuse.stale");
    return asked;
  }
  const character = firstAnswer(store, (hooks) => hooks.personaOf?.(guildId, userId));
  return character ?? { characterId: null, name: clip(oneLine(name), MAX_NAME_LENGTH) || "?" };
}

/** All whom a person may sit down as. The character `preferredId` comes first, and then their usual one. */
export function personasFor(
  store: TableStore,
  guildId: string,
  person: Person,
  preferredId?: number | null,
): Persona[] {
  const usual = personaOf(store, guildId, person);
  if (person.characterId !== undefined) return [usual];
  const others = charactersOf(store, guildId, person.userId).filter(
    ({ characterId }) => characterId !== usual.characterId,
  );
  const all = [usual, ...others];
  const preferred = all.find(({ characterId }) => characterId === preferredId) ?? usual;
  return [preferred, ...all.filter((persona) => persona !== preferred)];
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
