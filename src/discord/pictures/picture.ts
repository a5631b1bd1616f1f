import type { Spot } from "../../games/katica/layout.ts";
import type { Card as KaticaCard, Size } from "../../games/katica/pieces.ts";
import type { Face } from "./face.ts";

export type MeadowPlayer = { name: string; active: boolean; spots: readonly Spot[] };

export type HandPicture = { kind: "hand"; cards: readonly Face[]; total: number };
export type CardPicture = { kind: "card"; face: Face };
export type MeadowPicture = { kind: "meadow"; row: readonly Size[]; players: readonly MeadowPlayer[]; goal: number };
export type KaticaHandPicture = { kind: "katicaHand"; cards: readonly KaticaCard[] };

/** What to paint, as plain JSON, so that it can wait in the outbox. */
export type Picture = HandPicture | CardPicture | MeadowPicture | KaticaHandPicture;
