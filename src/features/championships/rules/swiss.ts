import blossom from "edmonds-blossom-fixed";
import { LRUCache } from "lru-cache";
import { at } from "../../../lib/lists.ts";
import { byPlayer, type Draw, type Pairing, undropped } from "./draw.ts";

/** Each outweighs all that can add up below it: 64 score differences of 127 wins at most, squared. */
const COST = { winOfBye: 2e6, secondBye: 3e8, rematch: 1e9 };
const CEILING = 2e9;

type Edge = [from: number, to: number, weight: number];

/** A ruling is rehearsed twice before it is carried out, and asks for the same slow matching each time. */
const matchings = new LRUCache<string, number[], Edge[]>({
  max: 4,
  memoMethod: (_key, _stale, { context: edges }) => blossom(edges, true),
});

export const defaultRounds = (entrants: number): number => Math.ceil(Math.log2(entrants));

/** The cheapest pairing of those who are still in. The bye is one more opponent. */
export function swissRound(draw: Draw, round: number): Pairing[] {
  const matchesOf = byPlayer(draw.matches);
  const records = undropped(draw).map((id) => ({
    id,
    wins: matchesOf(id).filter(({ winnerId }) => winnerId === id).length,
    byes: matchesOf(id).filter(({ by }) => by === "bye").length,
    met: new Set(matchesOf(id).flatMap(({ players }) => players)),
  }));
  records.sort((a, b) => b.wins - a.wins);
  const fewestByes = Math.min(...records.map(({ byes }) => byes));
  const edges: Edge[] = [];
  for (const [place, { wins, byes, met }] of records.entries()) {
    for (const [step, other] of records.slice(place + 1).entries())
      edges.push([
        place,
        place + 1 + step,
        CEILING - (met.has(other.id) ? COST.rematch : 0) - (wins - other.wins) ** 2,
      ]);
    if (records.length % 2 === 1)
      edges.push([place, records.length, CEILING - (byes > fewestByes ? COST.secondBye : 0) - wins * COST.winOfBye]);
  }
  const partners = matchings.memo(JSON.stringify(edges), { context: edges });
  const pairings = records.flatMap(({ id }, place) => {
    const partner = at(partners, place);
    const other = records[partner];
    return partner > place ? { round, slot: null, players: other ? [id, other.id] : [id] } : [];
  });
  return pairings.sort((a, b) => b.players.length - a.players.length);
}
