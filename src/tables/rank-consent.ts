import { createHash } from "node:crypto";
import type { Phrase } from "../text/phrase.ts";
import { phrase } from "../text/phrase.ts";
import { mentionsOf, postAfter } from "./notices.ts";
import type { SeatRow, Table } from "./schema.ts";
import type { TableStore } from "./store.ts";

// Nobody plays for stakes against ranks that they have not seen.

type Ranked = Pick<SeatRow, "userId" | "name"> & { deck: { ranks: readonly string[] } | null };

/** Stands for who has which ranks. Empty if nobody has any. */
export function ranksMark(seated: readonly Ranked[]): string {
  const held = seated.flatMap(({ name, deck }) => (deck?.ranks ?? []).map((rank) => `${name} ${rank}`));
  return held.length === 0 ? "" : createHash("sha256").update(held.sort().join()).digest("hex").slice(0, 10);
}

export const othersRanksMark = (seated: readonly Ranked[], userId: string | null): string =>
  ranksMark(seated.filter((other) => other.userId !== userId));

export const rankLines = (seated: readonly SeatRow[]): Phrase[] =>
  seated.flatMap(({ name, deck }) =>
    deck?.ranks.length ? phrase("table.lobby.ranksOf", { name, ranks: deck.ranks.join(", ") }) : [],
  );

export function yetToSeeRanks({ kind }: Pick<Table, "kind">, seated: readonly SeatRow[]): SeatRow[] {
  if (kind !== "official") return [];
  return seated.filter(({ userId, ranksSeen }) => !["", ranksSeen].includes(othersRanksMark(seated, userId)));
}

/** Each is asked once for each change of the ranks, however often Start is pressed. */
export function askToSeeRanks(store: TableStore, table: Table, starter: SeatRow): void {
  const seated = store.tables.seats(table.id);
  const unasked = yetToSeeRanks(table, seated).filter(
    ({ userId, ranksAsked }) => ranksAsked !== othersRanksMark(seated, userId),
  );
  if (unasked.length === 0) return;
  const ping = unasked.flatMap(({ userId }) => userId ?? []);
  const { guildId, channelId, number, id } = table;
  const question = {
    text: [
      phrase("table.notice.seeRanks", { who: mentionsOf(ping), name: starter.name, number, channelId }),
      ...rankLines(seated),
    ],
    buttons: [
      { id: `start:${id}:${ranksMark(seated)}`, label: phrase("table.button.startAgainst") },
      { id: `leave:${id}`, label: phrase("table.button.leave") },
    ],
  };
  for (const seat of unasked) store.tables.updateSeat(seat, { ranksAsked: othersRanksMark(seated, seat.userId) });
  postAfter(store, table, { ...question, ping });
  if (table.pace !== "slow") return;
  for (const userId of ping) store.outbox.owe({ type: "post", guildId, to: { userId }, isUrgent: true, ...question });
}
