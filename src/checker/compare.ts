import { sealOf } from "../engine/dice.ts";
import type { Fingerprint, RecordSeals } from "./messages.ts";

const DIGITS = 64;

/** Every whole hash in a copied message. Spaces and backticks may break one up. */
function hashesIn(pasted: string): string[] {
  const plain = pasted
    .normalize("NFKC")
    .replace(/\p{DI}/gu, "")
    .toLowerCase();
  const words = plain.match(/[\p{L}\p{N}]+|[^\s`]/gu) ?? [];
  return words.flatMap((_, start) => {
    let joined = "";
    for (let next = start; next < words.length && joined.length < DIGITS; next += 1) joined += words[next];
    return joined.length === DIGITS && /^[0-9a-f]+$/.test(joined) ? [joined] : [];
  });
}

export const DECK_OUTCOMES = ["same", "unopened", "misplaced", "missing"] as const;
export type DeckOutcome = (typeof DECK_OUTCOMES)[number];

export interface Comparison {
  seal:
    | "noSeal"
    | "unopened"
    | "waiting"
    | "incomplete"
    | "same"
    | "sameUnopened"
    | "seed"
    | "fingerprint"
    | "different";
  /** How each player's fingerprint fared. It is empty if the pasted text has no fingerprints. */
  decks: { name: string; outcome: DeckOutcome }[];
}

/** Holds a record's seal and fingerprints to what was copied from the channel. */
export function compare({ seal, isOpened, fingerprints }: RecordSeals, pasted: string): Comparison {
  const hashes = hashesIn(pasted);
  const places = fingerprints.map(({ value }) => hashes.indexOf(value)).filter((place) => place >= 0);
  // The seed is posted after the game, so its match shows nothing.
  const isSeed = (hash: string): boolean => sealOf(hash) === seal;
  const strangers = new Set(
    hashes.filter((hash) => hash !== seal && !isSeed(hash) && !fingerprints.some(({ value }) => value === hash)),
  );
  // Beside fingerprints that match, a stranger may stand for each one that does not.
  const otherFingerprints = places.length > 0 ? fingerprints.length - new Set(places).size : 0;

  const sealComparison = (): Comparison["seal"] => {
    if (seal === null) return "noSeal";
    if (pasted.trim() === "") return isOpened ? "waiting" : "unopened";
    if (hashes.includes(seal)) return isOpened ? "same" : "sameUnopened";
    if (strangers.size > otherFingerprints) return "different";
    if (hashes.length === 0) return "incomplete";
    return hashes.some(isSeed) ? "seed" : "fingerprint";
  };
  const outcome = sealComparison();
  const hasFingerprints = places.length > 0 || (strangers.size > 0 && outcome !== "different");
  // The bot posts them in the order of the seats. Names cannot be compared, since a record may spell them otherwise.
  const isInOrder = places.every((place, index) => place > (places[index - 1] ?? -1));
  const deckOutcome = (deck: Fingerprint): DeckOutcome => {
    if (!hashes.includes(deck.value)) return "missing";
    if (!isInOrder) return "misplaced";
    return deck.isOpened ? "same" : "unopened";
  };
  const decks = hasFingerprints ? fingerprints.map((deck) => ({ name: deck.name, outcome: deckOutcome(deck) })) : [];
  return { seal: outcome, decks };
}
