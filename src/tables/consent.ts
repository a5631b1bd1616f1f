import { createHash } from "node:crypto";
import { type Phrase, phrase } from "../lib/text/phrase.ts";
import { tableControls } from "./controls.ts";
import { mentionsOf, postAfter } from "./notices.ts";
import { seatOf } from "./person.ts";
import type { SeatRow, Table } from "./schema.ts";
import type { TableStore } from "./store.ts";
import { teamsOf } from "./teams.ts";

// An official table is dealt only when every player has accepted it as it then is. Its stake never changes, so its
// terms are who sits there, with which ranks and in which teams, and any warning that a feature has for the player.

const markOf = (terms: unknown): string =>
  createHash("sha256").update(JSON.stringify(terms)).digest("hex").slice(0, 10);

/** A player's own ranks are their own doing, so those of `viewerId` are left out. */
function seatingOf(table: Table, seated: readonly SeatRow[], viewerId?: string | null): string[] {
  const teams = table.teams > 0 ? teamsOf(seated, table.teams) : [];
  return seated
    .map(({ userId, characterId, deck }, place) =>
      JSON.stringify([userId, characterId, teams[place], userId === viewerId ? [] : deck?.ranks]),
    )
    .sort();
}

const warningsFor = (store: TableStore, table: Table, seated: readonly SeatRow[], userId: string | null): Phrase[] =>
  store.hooks.flatMap((hooks) => (userId === null ? [] : (hooks.warningsAt?.(table, seated, userId) ?? [])));

/** Those of all its players, each once. */
export function warningsAt(store: TableStore, table: Table, seated: readonly SeatRow[]): Phrase[] {
  const all = table.policy.hasStakes ? seated.flatMap(({ userId }) => warningsFor(store, table, seated, userId)) : [];
  return [...new Map(all.map((warning) => [JSON.stringify(warning), warning])).values()];
}

/** Stands for all that a lobby shows of its terms. Its Start button carries this. Empty if it needs no consent. */
export const lobbyMark = (store: TableStore, table: Table, seated: readonly SeatRow[]): string =>
  table.policy.hasStakes ? markOf([seatingOf(table, seated), warningsAt(store, table, seated)]) : "";

/** A seating that is accepted with no warning in view. */
export const seatingMark = (table: Table, seated: readonly SeatRow[], userId: string | null): string =>
  markOf([seatingOf(table, seated, userId), []]);

const termsMark = (store: TableStore, table: Table, seated: readonly SeatRow[], { userId }: SeatRow): string =>
  markOf([seatingOf(table, seated, userId), warningsFor(store, table, seated, userId)]);

export function yetToAccept(store: TableStore, table: Table, seated = store.tables.seats(table.id)): SeatRow[] {
  if (!table.policy.hasStakes) return [];
  return seated.filter((seat) => seat.acceptedTerms !== termsMark(store, table, seated, seat));
}

/**
 * Sitting down accepts those who sit there already, or else `asSeated`, but no warning: the lobby could not show one
 * before. It accepts nothing for someone whose character or deck is only the bot's guess.
 */
export function acceptSeating(store: TableStore, table: Table, userId: string, asSeated?: readonly SeatRow[]): void {
  if (!table.policy.hasStakes) return;
  const seat = seatOf(store, table, userId);
  if (seat.deck?.isProvisional) return;
  store.tables.updateSeat(seat, {
    acceptedTerms: seatingMark(table, asSeated ?? store.tables.seats(table.id), userId),
  });
}

export function acceptTerms(store: TableStore, table: Table, seat: SeatRow): void {
  store.tables.updateSeat(seat, { acceptedTerms: termsMark(store, table, store.tables.seats(table.id), seat) });
}

export const rankLines = (seated: readonly SeatRow[]): Phrase[] =>
  seated.flatMap(({ name, deck }) =>
    deck?.ranks.length ? phrase("table.lobby.ranksOf", { name, ranks: deck.ranks.join(", ") }) : [],
  );

export const stakeLine = ({ stake }: Pick<Table, "stake">): Phrase =>
  phrase(stake > 0 ? "table.lobby.stake" : "table.lobby.stakeOfCard", { count: stake });

export function playerLines(table: Table, seated: readonly SeatRow[]): Phrase[] {
  const namesOf = (some: readonly SeatRow[]): string => some.map(({ name }) => name).join(", ");
  if (table.teams === 0) return [phrase("table.consent.players", { names: namesOf(seated) })];
  const teams = teamsOf(seated, table.teams);
  return Array.from({ length: table.teams }, (_, team) =>
    phrase("table.consent.team", {
      number: team + 1,
      names: namesOf(seated.filter((_, place) => teams[place] === team)),
    }),
  );
}

/** Each is asked once for each change of the terms, however often Start is pressed. */
export function askToAccept(store: TableStore, table: Table, starter: SeatRow): void {
  const seated = store.tables.seats(table.id);
  const mark = lobbyMark(store, table, seated);
  const unasked = yetToAccept(store, table, seated).filter(({ askedTerms }) => askedTerms !== mark);
  if (unasked.length === 0) return;
  const ping = unasked.flatMap(({ userId }) => userId ?? []);
  const { guildId, channelId, number, id } = table;
  const question = {
    text: [
      phrase("table.consent.asked", { who: mentionsOf(ping), name: starter.name, number, channelId }),
      ...playerLines(table, seated),
      ...rankLines(seated),
      stakeLine(table),
      ...warningsAt(store, table, seated),
    ],
    buttons: [
      { id: tableControls.start.id(id, mark), label: phrase("table.button.accept"), isMain: true },
      { id: tableControls.leave.id(id), label: phrase("table.button.leave") },
    ],
  };
  for (const seat of unasked) store.tables.updateSeat(seat, { askedTerms: mark });
  postAfter(store, table, { ...question, ping });
  if (table.pace !== "slow") return;
  for (const userId of ping) store.outbox.owe({ type: "post", guildId, to: { userId }, isUrgent: true, ...question });
}
