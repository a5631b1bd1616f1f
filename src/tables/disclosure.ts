import { type Seat, toldTo } from "../engine/rules.ts";
import { type Phrase, phrase, Refusal } from "../lib/text/phrase.ts";
import type { Extent } from "../record/write.ts";
import { byMove } from "./audit.ts";
import { type Asker, firstAnswer } from "./hooks.ts";
import { postAfter } from "./notices.ts";
import { findSeat, seatOf } from "./person.ts";
import { gameOf } from "./rules.ts";
import type { MoveRow, RollRow, Table } from "./schema.ts";
import type { TableStore } from "./store.ts";

export const isOver = ({ status }: Table): boolean => status !== "lobby" && status !== "running";

/** Such as that the asker now faces someone from `table`, whose deck it would give away. */
export function conflictAt(store: TableStore, table: Table, asker: Asker): Phrase | undefined {
  return firstAnswer(store, (hooks) => hooks.conflictOf?.(asker, table));
}

/** The server's referees and the table's judge, unless they sit in the game or face one of its players for stakes. */
export function refereesGame(store: TableStore, table: Table, asker: Asker): boolean {
  const { guildId, userId, isReferee } = asker;
  const hasOffice = table.guildId === guildId && (isReferee || table.judgeId === userId);
  return hasOffice && !findSeat(store, table, userId) && !conflictAt(store, table, asker);
}

export function checkAuditable(table: Table): void {
  if (!isOver(table)) throw new Refusal("table.refuse.auditRunning", { number: table.number });
  if (table.setup === null) throw new Refusal("table.refuse.neverDealt", { number: table.number });
}

/** What a lobby, and an invitation to it, must say before its record may open without anyone's word. */
export const openRecordNotes = ({ policy }: Pick<Table, "policy">): Phrase[] =>
  policy.opensIfShuffled ? [phrase("record.opensIfShuffled")] : [];

/** The people who have yet to agree that the whole record opens to everyone. */
export function yetToAgree(store: TableStore, table: Table): string[] {
  if (!gameOf(store, table).ownDecks) return [];
  const seated = store.tables.seats(table.id);
  if (table.policy.opensIfShuffled && seated.every(({ deck }) => deck?.isShuffled)) return [];
  return seated.flatMap(({ userId, agreedToOpen, name }) => (userId === null || agreedToOpen ? [] : [name]));
}

/** How much of a finished game's record the asker may have. */
export function extentFor(store: TableStore, table: Table, asker: Asker): Extent {
  if (refereesGame(store, table, asker) || yetToAgree(store, table).length === 0) return "whole";
  return { cutFor: findSeat(store, table, asker.userId)?.seat ?? null };
}

export function agreeToOpen(store: TableStore, table: Table, userId: string): void {
  store.transaction(() => {
    const seat = seatOf(store, table, userId);
    checkAuditable(table);
    if (seat.agreedToOpen || yetToAgree(store, table).length === 0) return;
    store.tables.updateSeat(seat, { agreedToOpen: true });
    const names = yetToAgree(store, table).join(", ");
    const values = { name: seat.name, number: table.number, names };
    postAfter(store, table, { text: [phrase(names ? "table.notice.agreed" : "table.notice.recordOpen", values)] });
  });
}

/** While a game runs, a result would give away a card: only its owner sees it, and only from a deck of their own. */
export function mayKnowResult(store: TableStore, roll: RollRow, table: Table | null, userId: string): boolean {
  return table === null || isOver(table) || (gameOf(store, table).ownDecks && roll.userId === userId);
}

/** A move as the table was told it. Of its rolls only the sides are public. */
export interface PublicMove extends Pick<MoveRow, "number" | "seat" | "madeBy" | "at"> {
  events: unknown[];
  sides: number[];
}

export function publicMoves({ log }: TableStore, tableId: number, from = 0): PublicMove[] {
  const rollsOf = byMove(log.rolls(tableId, from), ({ moveNumber }) => moveNumber);
  return log.moves(tableId, from).map(({ number, seat, madeBy, at, events }) => ({
    number,
    seat,
    madeBy,
    at,
    events: events.filter(({ to }) => to === "table").map(({ event }) => event),
    sides: rollsOf(number).map(({ sides }) => sides),
  }));
}

/** The events that a seat was told since its player's last action by hand. */
export function newsFor({ log }: TableStore, { id }: Table, seat: Seat): unknown[] {
  return log.moves(id, log.lastTurnOf(id, seat)).flatMap(({ events }) => toldTo(seat, events));
}

/** All that a seat was told, move by move. */
export const memoryOf = ({ log }: TableStore, { id }: Table, seat: Seat): unknown[][] =>
  log.moves(id).map(({ events }) => toldTo(seat, events));
