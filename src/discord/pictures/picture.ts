import type { Spot } from "../../games/katica/layout.ts";
import type { Card as KaticaCard, Size } from "../../games/katica/pieces.ts";
import type { Card, Rank } from "../../games/negyvenes/catalogue.ts";

export { CARDS as KATICA_CARDS } from "../../games/katica/pieces.ts";

export type MeadowPlayer = { name: string; active: boolean; spots: readonly Spot[] };

export type HandPicture = { kind: "hand"; cards: readonly Card[]; total: number };
export type CardPicture = { kind: "card"; name: Card | Rank };
export type MeadowPicture = { kind: "meadow"; row: readonly Size[]; players: readonly MeadowPlayer[]; goal: number };
export type KaticaHandPicture = { kind: "katicaHand"; cards: readonly KaticaCard[] };

/** What to paint, as plain JSON, so that it can wait in the outbox. */
export type Picture = HandPicture | CardPicture | MeadowPicture | KaticaHandPicture;
