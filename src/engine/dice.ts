// The checker's page runs this file in a browser, so it uses nothing of Node's.
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import seedrandom from "seedrandom";

export const MAX_SIDES = 1_000_000;

const utf8 = new TextEncoder();
const hashOf = (text: string): string => bytesToHex(sha256(utf8.encode(text)));

export const newSeed = (): string => bytesToHex(randomBytes(32));
export const newSalt = (): string => bytesToHex(randomBytes(16));

export const sealOf = (seed: string): string => hashOf(seed);
export const fingerprintOf = (salt: string, order: readonly string[]): string => hashOf(`${salt}:${order.join(",")}`);

/** Gives roll number `k` (from 1) of the game with this seed. The seed is hashed once, however long a record makes it. */
export function sealedRolls(seed: string): (k: number, sides: number) => number {
  const keyed = hmac.create(sha256, utf8.encode(seed));
  // Making a hash's buffers takes longer than hashing, so one set serves every roll.
  const [hashing, key] = [keyed.clone(), new Uint8Array(sha256.outputLen)];
  return (k, sides) => {
    // The HMAC keeps seedrandom's key long: it gives "1" and "11" the same stream.
    keyed
      ._cloneInto(hashing)
      .update(utf8.encode(String(k)))
      .digestInto(key);
    return 1 + Math.floor(seedrandom(bytesToHex(key))() * sides);
  };
}

export const sealedRoll = (seed: string, k: number, sides: number): number => sealedRolls(seed)(k, sides);

/** A roll outside any game, from the system's randomness. */
export const freeRoll = (sides: number): number => sealedRoll(newSeed(), 1, sides);

/** The shuffle has a seed of its own, so it uses up no roll of the game. */
export function shuffled<Item>(items: readonly Item[], seed: string): Item[] {
  const random = seedrandom(seed);
  const left = [...items];
  return items.flatMap(() => left.splice(Math.floor(random() * left.length), 1));
}
