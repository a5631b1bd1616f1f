import { rating as newRating, ordinal, rate } from "openskill";
import { at } from "../../lib/lists.ts";
import type { TableHooks } from "../../tables/hooks.ts";
import { peopleAt } from "../../tables/person.ts";
import type { SeatRow, Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { readingJob } from "../../work/job.ts";
import type { FinishedGame, Player } from "./counting.ts";
import { GAMES_A_WEEK, gamesThatCount, mayCount, resultOf, sidesOf, sidesThatPlayed, WEEK } from "./counting.ts";
import type { RatingRow } from "./schema.ts";
import type { Tally, TallyRow } from "./store.ts";

const PROVISIONAL_GAMES = 10;
/** A newcomer shows as 1000, and a first win adds 137. */
const SCALE = { start: 1000, points: 40 };

type Rated = Pick<SeatRow, "userId" | "characterId">;
type Key = Pick<RatingRow, "guildId" | "userId" | "characterId">;

export interface Rating {
  /** μ − 3σ. */
  ordinal: number;
  shown: number;
  isProvisional: boolean;
}

const keyOf = (guildId: string, { userId, characterId }: Rated): Key => ({
  guildId,
  userId: userId ?? "",
  characterId: characterId ?? 0,
});
const textOf = ({ userId, characterId }: Key): string => `${userId} ${characterId}`;

/**
 * The players' ratings after a game. Those who played each other are rated together, and all of them who did not win or
 * tie for it are second. Any other loss is rated by itself, so that it lifts nobody.
 */
function ratingsAfter(game: FinishedGame, find: (key: Key) => RatingRow | undefined): RatingRow[] {
  const before = (player: Player): RatingRow => {
    const key = keyOf(game.table.guildId, player);
    return find(key) ?? { ...key, ...newRating(), games: 0 };
  };
  const after = (sides: Player[][], isFirst: (side: Player[]) => boolean) =>
    rate(
      sides.map((side) => side.map(before)),
      { rank: sides.map((side) => (isFirst(side) ? 1 : 2)) },
    ).flat();
  const played = sidesThatPlayed(game);
  const together = played.length > 1 ? after(played, (side) => side.some(({ won, tied }) => won || tied)) : [];
  return game.players.flatMap((player) => {
    if (resultOf(game, player) === undefined) return [];
    const sides = sidesOf(game);
    const { mu, sigma } =
      (player.hasActed ? together[played.flat().indexOf(player)] : undefined) ??
      at(
        after(sides, (side) => !side.includes(player)),
        sides.flat().indexOf(player),
      );
    return { ...before(player), mu, sigma, games: before(player).games + 1 };
  });
}

function talliesOf(game: FinishedGame): TallyRow[] {
  const { guildId, kind } = game.table;
  return game.players.flatMap((player) => {
    const result = resultOf(game, player);
    const score = { played: 1, won: Number(result === "won"), drawn: Number(result === "drawn") };
    return result ? { ...keyOf(guildId, player), official: kind === "official", ...score } : [];
  });
}

const tallyKey = (row: TallyRow): string => `${textOf(row)} ${row.official}`;

function tallied(games: readonly FinishedGame[]): TallyRow[] {
  const tallies = new Map<string, TallyRow>();
  for (const row of games.flatMap(talliesOf)) {
    const { played = 0, won = 0, drawn = 0 } = tallies.get(tallyKey(row)) ?? {};
    tallies.set(tallyKey(row), { ...row, played: played + row.played, won: won + row.won, drawn: drawn + row.drawn });
  }
  return [...tallies.values()];
}

/** Whether a game counts depends on the ones before it, so all are read. */
export function talliesSince(store: TableStore, { guildId, since }: { guildId: string; since: number }): TallyRow[] {
  const counted = gamesThatCount(store.ratings.finishedGames({ guildId }));
  return tallied(counted.filter(({ table }) => (table.endedAt ?? 0) >= since));
}

export interface Recount {
  guildId: string;
  missed: number | undefined;
  rows: RatingRow[];
  tallies: TallyRow[];
}

/** Counts and rates a server's games from the first. It only reads. */
export function recountRatings(store: TableStore, guildId: string): Recount {
  const rows = new Map<string, RatingRow>();
  const counted = gamesThatCount(store.ratings.finishedGames({ guildId }));
  for (const game of counted) {
    for (const row of ratingsAfter(game, (key) => rows.get(textOf(key)))) rows.set(textOf(row), row);
  }
  return { guildId, missed: store.ratings.missed(guildId), rows: [...rows.values()], tallies: tallied(counted) };
}

/** If a game has ended since the recount began, the next reader makes another. */
export function keepRecount(store: TableStore, { guildId, missed, rows, tallies }: Recount): void {
  store.unflushed(() => {
    const now = store.ratings.missed(guildId);
    if (now === 0) return;
    store.ratings.replace(guildId, rows);
    store.tallies.replace(guildId, tallies);
    if (now !== missed) store.ratings.miss(guildId);
  });
}

/** Looks up the ratings as they are stored. Recount them first if any change was missed. */
export function ratingsOn(
  store: TableStore,
  guildId: string,
  all = store.ratings.onServer(guildId),
): (player: Rated) => Rating {
  const rows = new Map(all.map((row) => [textOf(row), row]));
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

/** A person's results by character, up to date even if the stored ones are not. That can take a recount. */
export function resultsOf(
  store: TableStore,
  guildId: string,
  userId: string,
): (Omit<Tally, "userId"> & { rating: number })[] {
  const recount = store.ratings.missed(guildId) === 0 ? undefined : recountRatings(store, guildId);
  const ratingOf = ratingsOn(store, guildId, recount?.rows);
  const theirs = (recount?.tallies ?? store.tallies.onServer(guildId)).filter((row) => row.userId === userId);
  return [...new Set(theirs.map((row) => row.characterId))].map((characterId) => {
    const sum = (what: "played" | "won" | "drawn"): number =>
      theirs.reduce((total, row) => total + (row.characterId === characterId ? row[what] : 0), 0);
    const rating = ratingOf({ userId, characterId }).shown;
    return { characterId, played: sum("played"), won: sum("won"), drawn: sum("drawn"), rating };
  });
}

/** A game is added as it ends, unless only a recount can tell whether or where it counts. */
function addGame(store: TableStore, table: Table): void {
  const { id, guildId, mode, policy } = table;
  if (!mayCount(table, store.tables.seats(id))) return;
  const people = peopleAt(store, table);
  const mayBeOneTooMany =
    policy.seats === "open" && store.ratings.gamesBetween(people, store.now() - WEEK) > GAMES_A_WEEK;
  // A game by hand is confirmed after later ones have ended.
  if (mode === "hand" || mayBeOneTooMany || store.ratings.missed(guildId) !== 0) {
    store.ratings.miss(guildId);
    return;
  }
  const game = at(store.ratings.finishedGames({ tableId: id }), 0);
  store.ratings.save(ratingsAfter(game, (key) => store.ratings.find(key)));
  store.tallies.add(talliesOf(game));
}

function faultsInLeaderboard(store: TableStore, guildId: string): string[] {
  const textsOf = (rows: TallyRow[]): Map<string, string> =>
    new Map(rows.map((row) => [`${tallyKey(row)} ${row.played} ${row.won} ${row.drawn}`, row.userId]));
  const [stored, counted] = [textsOf(store.tallies.onServer(guildId)), textsOf(recountRatings(store, guildId).tallies)];
  const wrong = [...stored, ...counted].filter(([text]) => !stored.has(text) || !counted.has(text));
  return [...new Set(wrong.map(([, userId]) => `The leaderboard of server ${guildId} is wrong about user ${userId}.`))];
}

export function ratingHooks(store: TableStore): TableHooks {
  return {
    onFinish: (table) => addGame(store, table),
    onVoid(table) {
      if (mayCount(table, store.tables.seats(table.id))) store.ratings.miss(table.guildId);
      return undefined;
    },
    onResultsMoved: (guildId) => store.ratings.miss(guildId),
    faultsInBooks: () => store.ratings.currentServers().flatMap((guildId) => faultsInLeaderboard(store, guildId)),
  };
}

export const recountJob = readingJob("recountRatings", recountRatings);
export const talliesSinceJob = readingJob("talliesSince", talliesSince);
