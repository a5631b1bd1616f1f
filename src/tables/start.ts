import { phrase, Refusal } from "../lib/text/phrase.ts";
import { acceptTerms, askToAccept, lobbyMark, yetToAccept } from "./consent.ts";
import { firstAnswer } from "./hooks.ts";
import { lobbyOf, reseat } from "./lobby.ts";
import { oweRematchDms } from "./notices.ts";
import { findSeat, type Person, seatOf } from "./person.ts";
import { rulesAt } from "./rules.ts";
import type { SeatRow, Table } from "./schema.ts";
import type { TableStore } from "./store.ts";
import { inRotation } from "./teams.ts";

/** The first seat starts if the one who was to has not sat down. */
export function firstSeat(
  { firstUserId }: Pick<Table, "firstUserId">,
  seated: readonly Pick<SeatRow, "userId" | "seat">[],
): number | "roll" {
  return firstUserId === null ? "roll" : (seated.find(({ userId }) => userId === firstUserId)?.seat ?? 0);
}

function deal(store: TableStore, lobby: Table, starterId?: string): Table {
  const { id: tableId } = lobby;
  const { game, rules } = rulesAt(store, lobby);
  const waiting = store.tables.seats(tableId);
  if (waiting.length < game.minSeats) throw new Refusal("table.refuse.tooFew", { least: game.minSeats });
  const seated = inRotation(waiting, lobby.teams).map((seat, place) => ({
    ...seat,
    seat: place,
    deck: firstAnswer(store, (hooks) => hooks.deckAtDeal?.(lobby, seat)) ?? seat.deck,
  }));
  store.tables.replaceSeats(tableId, seated);
  const decks = seated.map(({ deck }) => deck);
  const chosen = firstSeat(lobby, seated);
  const lifecycle = store.lifecycles[lobby.mode];
  const first = chosen === "roll" ? lifecycle.drawFirstSeat(seated.length) : chosen;
  const setup = rules.setupFor({ kind: lobby.kind, teams: lobby.teams, first, decks });
  const starter = starterId === undefined ? undefined : seatOf(store, lobby, starterId);
  for (const hooks of store.hooks) hooks.onStart?.(lobby, starter);
  const table = store.tables.update(tableId, { status: "running", setup });
  const fingerprints = seated.flatMap(({ name, deck }) =>
    deck ? [phrase("table.notice.fingerprint", { name, hex: deck.fingerprint })] : [],
  );
  store.outbox.owe({
    type: "notice",
    tableId,
    text: [phrase("table.notice.started", { number: table.number }), ...fingerprints],
  });
  oweRematchDms(store, table);
  return lifecycle.begin(store, table, first, starter);
}

/** For a lobby with reserved seats. */
export function dealIfReady(store: TableStore, lobby: Table, starterId?: string): Table {
  if (!store.tables.seats(lobby.id).every(({ ready }) => ready)) return lobby;
  for (const hooks of store.hooks) hooks.onAllReady?.(lobby);
  const table = store.tables.get(lobby.id);
  return table.status === "lobby" ? deal(store, table, starterId) : table;
}

export function sayReady(store: TableStore, lobby: Table, userId: string): Table {
  const seat = findSeat(store, lobby, userId);
  if (!seat) throw new Refusal("table.refuse.reserved");
  store.tables.updateSeat(seat, { ready: true });
  store.outbox.owe({ type: "board", tableId: lobby.id, quiet: true });
  return dealIfReady(store, lobby, userId);
}

/**
 * Anyone seated may start, so that an absent opener holds nobody up. Starting accepts an official table, which stays a
 * lobby until all have. `termsShown` is the mark of the terms that the pressed message showed.
 */
export function startGame(store: TableStore, tableId: number, { userId }: Person, termsShown?: string): Table {
  return store.transaction(() => {
    const lobby = lobbyOf(store, tableId);
    if (lobby.policy.seats === "reserved") return sayReady(store, lobby, userId);
    const starter = seatOf(store, lobby, userId);
    const isInView = termsShown === undefined || termsShown === lobbyMark(store, lobby, store.tables.seats(tableId));
    if (isInView && lobby.policy.hasStakes) acceptTerms(store, lobby, starter);
    if (yetToAccept(store, lobby).length === 0) return deal(store, lobby, userId);
    store.rehearse(() => deal(store, lobby, userId));
    askToAccept(store, lobby, starter);
    return reseat(store, lobby, store.tables.seats(tableId));
  });
}
