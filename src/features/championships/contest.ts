import { Refusal } from "../../lib/text/phrase.ts";
import type { Asker } from "../../tables/hooks.ts";
import { isUnderInquiry } from "../../tables/inquiry.ts";
import type { TableStore } from "../../tables/store.ts";
import { checkIsReferee } from "../registry/referee-rights.ts";
import { type Draw, isOpen } from "./rules/draw.ts";
import { progressIn, standingsOf } from "./rules/standings.ts";
import type { Championship, Entrant, MatchRow } from "./schema.ts";
import type { MatchGame, PlayedMatch } from "./store.ts";

export type Match = PlayedMatch;

/** A championship as it stands. It is read afresh after each change. */
export interface Contest extends Draw {
  championship: Championship;
  field: Entrant[];
  matches: Match[];
  entrant(id: number): Entrant;
}

export const isLiveGame = ({ status }: MatchGame): boolean => status === "lobby" || status === "running";
export const wasDealt = ({ moveCount }: MatchGame): boolean => moveCount > 0;

function readMatches(store: TableStore, id: number, entrant: Contest["entrant"], rounds?: number[]): Match[] {
  const gamesOf = new Map<number, MatchGame[]>();
  for (const game of store.matches.games(id, rounds))
    gamesOf.set(game.matchId, [...(gamesOf.get(game.matchId) ?? []), game]);
  return store.matches.of(id, rounds).map((row) => {
    const games = gamesOf.get(row.id) ?? [];
    const gameWinners = games
      .filter(({ status, verdict }) => status === "finished" && verdict === "clean")
      .flatMap(({ winner }) => row.players.filter((player) => entrant(player).name === winner));
    // With the spread first, V8 gives each match a shape of its own, and every pass over them takes ten times as long.
    return { games, gameWinners, ...row };
  });
}

export function contestOf(store: TableStore, championshipId: number): Contest {
  const championship = store.championships.get(championshipId);
  const field = store.entrants
    .of(championshipId)
    .map((row) => ({ ...row, isDropped: row.isDropped || row.isDisqualified }));
  const byId = new Map(field.map((entrant) => [entrant.id, entrant]));
  const entrant = (id: number): Entrant => {
    const found = byId.get(id);
    if (!found) throw new RangeError(`no entrant ${id}`);
    return found;
  };
  const names = JSON.stringify(field.map(({ id, name }) => [id, name]));
  const matches = store.roundCache.matchesOf(championshipId, names, (rounds) =>
    readMatches(store, championshipId, entrant, rounds),
  );
  const { format, rounds, cut } = championship;
  return { championship, format, rounds: rounds ?? 0, cut, field, matches, entrant };
}

/** The games whose results are under inquiry. While there is one, no match is paired and no pot is paid. */
export const resultsInDoubt = ({ matches }: Pick<Contest, "matches">): MatchGame[] =>
  matches.flatMap(({ games }) => games.filter((game) => game.status === "finished" && isUnderInquiry(game)));

export const potOf = ({ championship, field }: Contest): number => championship.purse + championship.fee * field.length;

export const isLive = ({ status }: Championship): boolean => status === "signup" || status === "running";

export const userIdsOf = (entrants: readonly Entrant[]): string[] => entrants.flatMap(({ userId }) => userId ?? []);

export function entrantOf({ field }: Contest, userId: string): Entrant | undefined {
  return field.find((entrant) => entrant.userId === userId);
}

/** Those who may have another match, by seeding. */
export function stillIn(contest: Contest): Entrant[] {
  const progressOf = progressIn(contest);
  return contest.field.filter((entrant) => progressOf(entrant).isIn);
}

export function bestFirst(contest: Contest, entrants: Entrant[]): Entrant[] {
  if (entrants.length < 2) return entrants;
  return standingsOf(contest).flatMap(({ id }) => entrants.filter((entrant) => entrant.id === id));
}

/** A walkover because one side had been dropped, and not because the clock ran out. */
export const isForfeit = ({ by, absent }: Pick<MatchRow, "by" | "absent">): boolean =>
  by === "walkover" && absent.length === 0;

/** Nobody has played, missed or ruled on it, so nothing is lost if it is drawn again. */
export const isUntouched = (match: Match): boolean =>
  !match.games.some(wasDealt) && (isOpen(match) || match.by === "bye" || isForfeit(match));

/** The rounds that an entrant missed, but for those whose match now stands as given to them by a referee. */
export const unexcusedRounds = ({ entrant, matches }: Contest, id: number): number[] =>
  entrant(id).missedRounds.filter(
    (missed) => !matches.some(({ round, by, winnerId }) => round === missed && by === "referee" && winnerId === id),
  );

export const namesIn = ({ entrant }: Contest, { players }: Match): string =>
  players.map((id) => entrant(id).name).join(" – ");

export function checkMayReferee(contest: Contest, referee: Asker): void {
  checkIsReferee(referee);
  if (entrantOf(contest, referee.userId)) throw new Refusal("championship.refuse.refereePlays");
}
