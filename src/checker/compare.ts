import { sealOf } from "../engine/dice.ts";
import type { RecordSeals } from "./messages.ts";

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
  /** The players whose fingerprints are in the pasted text, and those whose are not. Both are empty if it has none. */
  decksFound: string[];
  decksMissing: string[];
}

/** Holds a record's seal and fingerprints to what was copied from the channel. */
export function compare({ seal, isOpened, fingerprints }: RecordSeals, pasted: string): Comparison {
  const hashes = hashesIn(pasted);
  const found = fingerprints.filter(({ value }) => hashes.includes(value));
  // The seed is posted after the game, so its match shows nothing.
  const isSeed = (hash: string): boolean => sealOf(hash) === seal;
  const hasStrangers = hashes.some(
    (hash) => hash !== seal && !isSeed(hash) && !found.some(({ value }) => value === hash),
  );

  const sealComparison = (): Comparison["seal"] => {
    if (seal === null) return "noSeal";
    if (pasted.trim() === "") return isOpened ? "waiting" : "unopened";
    if (hashes.includes(seal)) return isOpened ? "same" : "sameUnopened";
    if (hasStrangers) return "different";
    if (hashes.length === 0) return "incomplete";
    return hashes.some(isSeed) ? "seed" : "fingerprint";
  };
  const outcome = sealComparison();
  const hasFingerprints = found.length > 0 || (hasStrangers && outcome !== "different");
  return {
    seal: outcome,
    decksFound: found.map(({ name }) => name),
    decksMissing: fingerprints.filter((each) => hasFingerprints && !found.includes(each)).map(({ name }) => name),
  };
}
