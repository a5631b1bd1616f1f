import type { Game } from "../engine/rules.ts";
import type { TableKind } from "../engine/seating.ts";

/** What is allowed at a table, and what rides on it. Whoever opens the table supplies it, and it never changes. */
export interface Policy {
  /** `reserved` seats are given out by the opener, and all that their players say is "ready". */
  seats: "open" | "reserved";
  /** Its open seats are only for those who were invited, and at a rematch for those who played. */
  isByInvitation?: true;
  /** The losers pay, so it is dealt only when every player has accepted it. */
  hasStakes: boolean;
  /** Its players bring cards that they own, so nobody who has seen those may sit there. */
  usesOwnedCards: boolean;
  /** More than the game depends on its result: there are no hints, and it cannot go on after a restore. */
  isContested: boolean;
  /** Its players may agree on a pause. */
  mayPause: boolean;
  waitsForAbsences: boolean;
  /** If the bot shuffled every deck, the whole record is open once the game is over. Its lobby says so. */
  opensIfShuffled?: true;
}

export const CASUAL_POLICY: Policy = {
  seats: "open",
  hasStakes: false,
  usesOwnedCards: false,
  isContested: false,
  mayPause: true,
  waitsForAbsences: true,
};

export const STAKED_POLICY: Policy = { ...CASUAL_POLICY, hasStakes: true, usesOwnedCards: true, isContested: true };

/** The policy that a new table is stored with. Every base table opens its record, whatever an earlier one did. */
export function policyAtOpening(
  { kind, policy }: { kind: TableKind; policy: Policy },
  { ownDecks }: Pick<Game, "ownDecks">,
): Policy {
  return kind === "base" && ownDecks ? { ...policy, opensIfShuffled: true } : policy;
}
