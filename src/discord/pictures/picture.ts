import type { Card, Rank } from "../../negyvenes/catalogue.ts";

/** Katica, krumplibogár, szarvasbogár. */
export type BugSize = 1 | 2 | 3;
export type TuftSize = 1 | 2 | 3;

export const KATICA_CARDS = ["egy bogár", "három bogár", "egy fűcsomó", "két fűcsomó", "olló", "nagyító"] as const;
export type KaticaCard = (typeof KATICA_CARDS)[number];

export type Spot = { bug: BugSize | null; tuft: TuftSize | null };
export type MeadowPlayer = { name: string; active: boolean; spots: readonly Spot[] };

export type HandPicture = { kind: "hand"; cards: readonly Card[]; total: number };
export type CardPicture = { kind: "card"; name: Card | Rank };
export type MeadowPicture = { kind: "meadow"; row: readonly BugSize[]; players: readonly MeadowPlayer[]; goal: number };
export type KaticaHandPicture = { kind: "katicaHand"; cards: readonly KaticaCard[] };

/** What to paint, as plain JSON, so that it can wait in the outbox. */
export type Picture = HandPicture | CardPicture | MeadowPicture | KaticaHandPicture;
