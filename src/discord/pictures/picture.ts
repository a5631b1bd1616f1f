import type { Spot } from "../../games/katica/layout.ts";
import type { Card as KaticaCard, Size } from "../../games/katica/pieces.ts";
import type { Catalogue } from "../../games/negyvenes/catalogue.ts";
import type { Card, Emblem, Rank } from "../../games/negyvenes/ruleset.ts";

export type MeadowPlayer = { name: string; seat: number; active: boolean; spots: readonly Spot[] };

export type HandPicture = { kind: "hand"; cards: readonly Face[]; total: number };
export type CardPicture = { kind: "card"; face: Face };
export type MeadowPicture = {
  kind: "meadow";
  row: readonly Size[];
  players: readonly MeadowPlayer[];
  goal: number;
};
export type KaticaHandPicture = { kind: "katicaHand"; cards: readonly KaticaCard[] };
export type StandingsPicture = {
  kind: "standings";
  rows: readonly { place: number; name: string; points: number; isDropped: boolean }[];
};
/** Each round has half the matches of the one before. One that is not drawn yet has no players. */
export type BracketPicture = { kind: "bracket"; rounds: readonly { name: string; hasWon: boolean }[][][] };

export type ReviewPicture = {
  kind: "review";
  goal: number;
  points: readonly { total: number; promised: number; isMiss: boolean }[];
};

/** What to paint, as plain JSON, so that it can wait in the outbox. */
export type Picture =
  HandPicture | CardPicture | MeadowPicture | KaticaHandPicture | StandingsPicture | BracketPicture | ReviewPicture;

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

/** The PNGs of the uploaded emblems that a picture shows, by hash. */
export type Uploads = Record<string, Uint8Array | undefined>;

export function uploadsIn(picture: Picture): string[] {
  const faces = picture.kind === "hand" ? picture.cards : picture.kind === "card" ? [picture.face] : [];
  return faces.flatMap(({ emblem }) => (emblem && "upload" in emblem ? [emblem.upload] : []));
}

export const MAX_UPLOAD_MEGAPIXELS = 25;
export const UPLOAD_FAULTS = ["format", "pixels", "damaged"] as const;
export type UploadFault = (typeof UPLOAD_FAULTS)[number];
