import type { Catalogue } from "../../games/negyvenes/catalogue.ts";
import type { Card, Rank } from "../../games/negyvenes/ruleset.ts";

export type Frame = "base" | "special" | "rare" | "rank" | "rare-rank";

/** All that the painter needs to know of a card, since it has no ruleset. */
export interface Face {
  name: string;
  frame: Frame;
  /** Null for a rank. */
  points: number | null;
}

function frameOf(catalogue: Catalogue, name: Card | Rank): Frame {
  const isRare = catalogue.entry(name).price === undefined;
  if (catalogue.isRank(name)) return isRare ? "rare-rank" : "rank";
  if (catalogue.inBaseDeck(name) > 0) return "base";
  return isRare ? "rare" : "special";
}

export function faceOf(catalogue: Catalogue, name: Card | Rank): Face {
  return { name, frame: frameOf(catalogue, name), points: catalogue.points.get(name) ?? null };
}
