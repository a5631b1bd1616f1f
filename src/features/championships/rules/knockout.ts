import { type Bout, type Contender, type Draw, inBracket, isOpen, type Pairing, undropped } from "./draw.ts";

/** Seeds from 0, in the order that keeps the best apart for longest: 0 3 1 2. */
function bracketOrder(size: number): number[] {
  return size === 1 ? [0] : bracketOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

/** The places that nobody fills are the worst seeds', so the byes go to the best. */
export function firstInBracket(seeded: readonly number[], round: number): Pairing[] {
  if (seeded.length === 0) return [];
  const order = bracketOrder(2 ** Math.max(1, Math.ceil(Math.log2(seeded.length))));
  return Array.from({ length: order.length / 2 }, (_, slot) => ({
    round,
    slot,
    players: order.slice(2 * slot, 2 * slot + 2).flatMap((seed) => seeded[seed] ?? []),
  }));
}

/** Each round of the bracket, drawn or still to come, with how many matches it has room for. */
export function bracketRounds(matches: readonly Pairing[]): { round: number; slots: number }[] {
  const bracket = matches.filter(inBracket);
  if (bracket.length === 0) return [];
  const first = Math.min(...bracket.map(({ round }) => round));
  const slots = bracket.filter(({ round }) => round === first).length;
  return Array.from({ length: Math.log2(slots) + 1 }, (_, step) => ({ round: first + step, slots: slots >> step }));
}

/** What the first round that is over feeds and has not yet. After a correction that is a single match. */
export function nextInBracket(draw: Draw): Pairing[] {
  const stillIn = new Set<number | null>(undropped(draw));
  for (const { round, slots } of bracketRounds(draw.matches).slice(1)) {
    const feeders = draw.matches.filter((match) => match.round === round - 1);
    if (feeders.some(isOpen)) return [];
    const due = Array.from({ length: slots }, (_, slot) => ({
      round,
      slot,
      players: [2 * slot, 2 * slot + 1]
        .flatMap((from) => feeders.find((match) => match.slot === from)?.winnerId ?? [])
        .filter((id) => stillIn.has(id)),
    })).filter(
      ({ slot, players }) =>
        players.length > 0 && !draw.matches.some((match) => match.round === round && match.slot === slot),
    );
    if (due.length > 0) return due;
  }
  return [];
}

/** The later matches that a match of the bracket leads to. */
export function fedBy<Match extends Pairing>({ round, slot }: Pairing, matches: readonly Match[]): Match[] {
  if (slot === null) return [];
  return matches.filter((later) => later.round > round && later.slot === slot >> (later.round - round));
}

/** How far an entrant has got: the round that they went out in, and a half more while they are in it. 0 if never in. */
export function depthOf({ id, isDropped }: Contender, theirs: readonly Bout[], all: readonly Bout[]): number {
  const last = theirs.findLast(inBracket);
  if (!last) return 0;
  // A winner is out too if the next match was drawn without them.
  if (last.winnerId === id) return last.round + (isDropped || fedBy(last, all).length > 0 ? 1 : 1.5);
  return last.round + (isOpen(last) ? 0.5 : 0);
}
