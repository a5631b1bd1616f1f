// The rules of a championship know entrants by number alone, and nothing of cards, tables or Discord.

export type Format = "swiss" | "knockout" | "league";
export type DecidedBy = "play" | "bye" | "walkover" | "referee";

export interface Contender {
  id: number;
  isDropped: boolean;
  /** They are dropped too, and stand last. */
  isDisqualified?: boolean;
}

export interface Pairing {
  round: number;
  /** Its place in its round of a knockout, from 0; null outside one. */
  slot: number | null;
  /** One is a bye. */
  players: number[];
}

export interface Bout extends Pairing {
  /** Null while it is open. */
  by: DecidedBy | null;
  /** Null too if both lost. */
  winnerId: number | null;
  /** The winner of each game that was played and won. */
  gameWinners: number[];
}

/** All that pairings and standings follow from. */
export interface Draw {
  format: Format;
  /** Of a Swiss, before any cut. */
  rounds: number;
  cut: number | null;
  /** In the order of their seeding, which breaks the ties that must be broken. */
  field: readonly Contender[];
  matches: readonly Bout[];
}

export const isOpen = ({ by }: Pick<Bout, "by">): boolean => by === null;
export const inBracket = ({ slot }: Pairing): boolean => slot !== null;
export const lastRound = (matches: readonly Pairing[]): number =>
  matches.reduce((last, { round }) => Math.max(last, round), 0);
export const undropped = ({ field }: Draw): number[] => field.flatMap(({ id, isDropped }) => (isDropped ? [] : id));

/** The matches of each round, from the first to the last. */
export function byRound<Match extends Pairing>(matches: readonly Match[]): Match[][] {
  const rounds = Array.from({ length: lastRound(matches) }, (): Match[] => []);
  for (const match of matches) rounds[match.round - 1]?.push(match);
  return rounds;
}

/** Looks up an entrant's matches, in the order of the rounds. */
export function byPlayer<Match extends Pairing>(matches: readonly Match[]): (id: number) => Match[] {
  const theirs = new Map<number, Match[]>();
  for (const match of matches.toSorted((a, b) => a.round - b.round))
    for (const id of match.players) {
      const list = theirs.get(id) ?? [];
      list.push(match);
      theirs.set(id, list);
    }
  return (id) => theirs.get(id) ?? [];
}
