import type { Catalogue } from "../../catalogue.ts";
import type { Card, Emblem, Rank } from "../../ruleset.ts";

export type Frame = "base" | "special" | "rare" | "rank" | "rare-rank";

/** All that the painter needs to know of a card, since it has no ruleset. */
export interface Face {
  name: string;
  frame: Frame;
  /** Null for a rank. */
  points: number | null;
  /** An invented card's. A built-in one has a drawing of its own name. */
  emblem?: Emblem;
}

function frameOf(catalogue: Catalogue, name: Card | Rank): Frame {
  const isRare = catalogue.entry(name).price === undefined;
  if (catalogue.isRank(name)) return isRare ? "rare-rank" : "rank";
  if (catalogue.inBaseDeck(name) > 0) return "base";
  return isRare ? "rare" : "special";
}

export function faceOf(catalogue: Catalogue, name: Card | Rank): Face {
  const { emblem } = catalogue.entry(name);
  return {
    name,
    ...(emblem && { emblem }),
    frame: frameOf(catalogue, name),
    points: catalogue.points.get(name) ?? null,
  };
}

export const uploadsOn = (faces: readonly Face[]): string[] =>
  faces.flatMap(({ emblem }) => (emblem && "upload" in emblem ? [emblem.upload] : []));
