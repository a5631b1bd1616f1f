import { rating as newRating, ordinal, rate } from "openskill";
import { at } from "../../engine/rules.ts";
import type { TableHooks } from "../../tables/hooks.ts";
import type { SeatRow, Table } from "../../tables/schema.ts";
import { counts } from "../registry/queries/tallies.ts";
import type { RatingRow } from "./schema.ts";
import type { RatingStore } from "./store.ts";

const PROVISIONAL_GAMES = 10;
/** A newcomer shows as 1000, and a first win adds 137. */
const SCALE = { start: 1000, points: 40 };

type Player = Pick<SeatRow, "userId" | "characterId">;
type Result = Player & Pick<SeatRow, "seat" | "won" | "tied">;
type Key = Pick<RatingRow, "guildId" | "userId" | "characterId">;

export interface Rating {
  /** μ − 3σ. */
  ordinal: number;
  shown: number;
  isProvisional: boolean;
}

const keyOf = (guildId: string, { userId, characterId }: Player): Key => ({
  guildId,
  userId: userId ?? "",
  characterId: characterId ?? 0,
});
const textOf = ({ userId, characterId }: Key): string => `${userId} ${characterId}`;

/** The players' ratings after a game. Teams sit in rotation; all who did not win or tie for it are second. */
function rated(
  guildId: string,
  teams: number,
  seated: readonly Result[],
  find: (key: Key) => RatingRow | undefined,
): RatingRow[] {
  const count = teams || seated.length;
  const sides = Array.from({ length: count }, (_, side) => seated.filter(({ seat }) => seat % count === side));
  const before = sides.map((side) =>
    side.map((player) => keyOf(guildId, player)).map((key) => find(key) ?? { ...key, ...newRating(), games: 0 }),
  );
  const rank = sides.map((side) => (side.some(({ won, tied }) => won || tied) ? 1 : 2));
  return rate(before, { rank }).flatMap((side, index) =>
    side.map(({ mu, sigma }, place) => {
      const row = at(at(before, index), place);
      return { ...row, mu, sigma, games: row.games + 1 };
    }),
  );
}

export interface Recount {
  guildId: string;
  missed: number | undefined;
  rows: RatingRow[];
}

/** Rates a server's games from the first. It only reads. */
export function recountRatings(store: RatingStore, guildId: string): Recount {
  const games = new Map<number, { table: Parameters<typeof counts>[0] & Pick<Table, "teams">; seated: Result[] }>();
  for (const { table, seat } of store.ratings.finishedSeats(guildId))
    games.set(table.id, { table, seated: [...(games.get(table.id)?.seated ?? []), seat] });
  const rows = new Map<string, RatingRow>();
  for (const { table, seated } of games.values()) {
    if (!counts(table, seated)) continue;
    for (const row of rated(guildId, table.teams, seated, (key) => rows.get(textOf(key)))) rows.set(textOf(row), row);
  }
  return { guildId, missed: store.ratings.missed(guildId), rows: [...rows.values()] };
}

/** If a game has ended since the recount began, the next reader makes another. */
export function keepRecount(store: RatingStore, { guildId, missed, rows }: Recount): void {
  store.unflushed(() => {
    const now = store.ratings.missed(guildId);
    if (now === 0) return;
    store.ratings.replace(guildId, rows);
    if (now !== missed) store.ratings.miss(guildId);
  });
}

/** Looks up the ratings as they are stored. Recount them first if any change was missed. */
export function ratingsOn(store: RatingStore, guildId: string): (player: Player) => Rating {
  const rows = new Map(store.ratings.onServer(guildId).map((row) => [textOf(row), row]));
  return (player) => {
    const row = rows.get(textOf(keyOf(guildId, player))) ?? { ...newRating(), games: 0 };
    const value = ordinal(row);
    return {
      ordinal: value,
      shown: Math.round(SCALE.start + SCALE.points * value),
      isProvisional: row.games < PROVISIONAL_GAMES,
    };
  };
}

export function ratingHooks(store: RatingStore): TableHooks {
  return {
    onFinish(table) {
      const { guildId, teams, mode } = table;
      const seated = store.tables.seats(table.id);
      if (!counts(table, seated)) return;
      // A game by hand is confirmed after later ones have ended.
      if (mode === "hand" || store.ratings.missed(guildId) !== 0) store.ratings.miss(guildId);
      else store.ratings.save(rated(guildId, teams, seated, (key) => store.ratings.find(key)));
    },
    onVoid(table) {
      if (counts(table, store.tables.seats(table.id))) store.ratings.miss(table.guildId);
      return undefined;
    },
    onResultsMoved: (guildId) => store.ratings.miss(guildId),
  };
}
