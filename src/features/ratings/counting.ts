import { wasRestored } from "../../tables/apply-move.ts";
import { DAY } from "../../tables/pace.ts";
import type { SeatRow, Table } from "../../tables/schema.ts";

// Which games count for the leaderboard and the ratings, and as what.

export const GAMES_A_WEEK = 3;
export const WEEK = 7 * DAY;

export interface Player extends Pick<SeatRow, "seat" | "userId" | "characterId" | "won" | "tied"> {
  /** They took an action of their own. Resigning is none. */
  hasActed: boolean;
  hasMissedATurn: boolean;
}

export interface FinishedGame {
  table: Pick<
    Table,
    | "id"
    | "guildId"
    | "game"
    | "kind"
    | "mode"
    | "hints"
    | "verdict"
    | "confirmed"
    | "teams"
    | "policy"
    | "endedAt"
    | "questionShift"
  >;
  players: Player[];
}

/**
 * A game of Negyvenes that had no computer and no hints, and that audited clean or was confirmed by a referee. One that
 * went on after a restore does not count, since its dice and decks may have been public.
 */
export function mayCount(
  { game, mode, hints, verdict, confirmed, questionShift }: FinishedGame["table"],
  seated: readonly Pick<SeatRow, "userId">[],
): boolean {
  const stands = mode === "hand" ? confirmed : verdict === "clean" && !wasRestored({ questionShift });
  return game === "negyvenes" && stands && !hints && seated.every(({ userId }) => userId !== null);
}

/** Of games in the order that they ended. People who choose their opponents get three in any seven days. */
export function gamesThatCount(games: readonly FinishedGame[]): FinishedGame[] {
  const countedAt = new Map<string, number[]>();
  return games.filter(({ table, players }) => {
    if (!mayCount(table, players)) return false;
    if (table.policy.seats === "reserved") return true;
    const [people, endedAt] = [String(players.map(({ userId }) => userId).sort()), table.endedAt ?? 0];
    const thisWeek = (countedAt.get(people) ?? []).filter((time) => time > endedAt - WEEK);
    if (thisWeek.length >= GAMES_A_WEEK) return false;
    countedAt.set(people, [...thisWeek, endedAt]);
    return true;
  });
}

/** Teams sit in rotation. */
export function sidesOf({ table, players }: FinishedGame): Player[][] {
  const count = table.teams || players.length;
  return Array.from({ length: count }, (_, side) => players.filter(({ seat }) => seat % count === side));
}

export const sidesThatPlayed = (game: FinishedGame): Player[][] =>
  sidesOf(game).filter((side) => side.some(({ hasActed }) => hasActed));

/**
 * Whoever never acts loses, and beating them is no win. Someone who is left as the winner before their first turn has
 * neither won nor lost.
 */
export function resultOf(game: FinishedGame, player: Player): "won" | "drawn" | "lost" | undefined {
  const { won, tied, hasActed, hasMissedATurn } = player;
  if (!won && !tied) return "lost";
  if (!hasActed) return hasMissedATurn ? "lost" : undefined;
  if (sidesThatPlayed(game).length < 2) return undefined;
  return won ? "won" : "drawn";
}
