import { officialTablesOf } from "../features/registry/referee-rights.ts";
import { GAMES } from "../games/index.ts";
import type { Extent } from "../record/write.ts";
import type { Store } from "../store/store.ts";
import { phrase, Refusal } from "../text/phrase.ts";
import { postAfter } from "./notices.ts";
import { findSeat, seatOf } from "./person.ts";
import type { RollRow, Table } from "./schema.ts";

/** Someone who asks for something on a server. */
export interface Asker {
  guildId: string;
  userId: string;
  isReferee: boolean;
}

export const isOver = ({ status }: Table): boolean => status !== "lobby" && status !== "running";

/** An official table where the asker now sits with someone from `table`, whose deck it would give away. */
export function tableSharedWith(store: Store, table: Table, asker: Asker): Table | undefined {
  const players = store.tables.seats(table.id).flatMap(({ userId }) => userId ?? []);
  return officialTablesOf(store, asker).find((shared) => players.some((userId) => findSeat(store, shared, userId)));
}

/** The server's referees and the table's judge, unless they sit in the game or face one of its players for stakes. */
export function refereesGame(store: Store, table: Table, asker: Asker): boolean {
  const { guildId, userId, isReferee } = asker;
  const hasOffice = table.guildId === guildId && (isReferee || table.judgeId === userId);
  return hasOffice && !findSeat(store, table, userId) && !tableSharedWith(store, table, asker);
}

export function checkAuditable(table: Table): void {
  if (!isOver(table)) throw new Refusal("table.refuse.auditRunning", { number: table.number });
  if (table.moveCount === 0) throw new Refusal("table.refuse.neverDealt", { number: table.number });
}

/** The people who have yet to agree that the whole record opens to everyone. */
export function yetToAgree(store: Store, table: Table): string[] {
  if (!GAMES[table.game].ownDecks) return [];
  return store.tables
    .seats(table.id)
    .flatMap(({ userId, agreedToOpen, name }) => (userId === null || agreedToOpen ? [] : [name]));
}

/** How much of a finished game's record the asker may have. */
export function extentFor(store: Store, table: Table, asker: Asker): Extent {
  if (refereesGame(store, table, asker) || yetToAgree(store, table).length === 0) return "whole";
  return { cutFor: findSeat(store, table, asker.userId)?.seat ?? null };
}

export function agreeToOpen(store: Store, table: Table, userId: string): void {
  store.transaction(() => {
    const seat = seatOf(store, table, userId);
    checkAuditable(table);
    if (seat.agreedToOpen) return;
    store.tables.updateSeat(seat, { agreedToOpen: true });
    const names = yetToAgree(store, table).join(", ");
    const values = { name: seat.name, number: table.number, names };
    postAfter(store, table, { text: [phrase(names ? "table.notice.agreed" : "table.notice.recordOpen", values)] });
  });
}

/** While a game runs, a result would give away a card: only its owner sees it, and only from a deck of their own. */
export function mayKnowResult(roll: RollRow, table: Table | null, userId: string): boolean {
  return table === null || isOver(table) || (GAMES[table.game].ownDecks && roll.userId === userId);
}
