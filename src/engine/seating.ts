import { fingerprintOf, newSalt } from "./dice.ts";

export const TABLE_KINDS = ["base", "friendly", "official"] as const;
export type TableKind = (typeof TABLE_KINDS)[number];

/** What a player brings to one table: a secret order, and the cards that lie face up beside it. */
export interface SealedDeck {
  order: string[];
  ranks: string[];
  salt: string;
  fingerprint: string;
  /** Whether the bot shuffled the order, and the player did not choose it. */
  isShuffled?: boolean;
  /** The cards that its owner has since put together in this lobby's builder. */
  rebuilt?: string[];
  /** Which of its owner's kept decks it is: 0 for none of them, and the one with no name if this is missing. */
  keptId?: number;
  /** The bot picked it for its owner, who may want another. Sitting down with it accepts no stake. */
  isProvisional?: boolean;
}

export function sealDeck(order: string[], ranks: string[], salt: string = newSalt()): SealedDeck {
  return { order, ranks, salt, fingerprint: fingerprintOf(salt, order) };
}
