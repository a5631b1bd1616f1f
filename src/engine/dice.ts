import { createHmac, hash, randomBytes, randomInt } from "node:crypto";
import seedrandom from "seedrandom";

export const MAX_SIDES = 1_000_000;

const sha256 = (text: string): string => hash("sha256", text);

export const newSeed = (): string => randomBytes(32).toString("hex");
export const newSalt = (): string => randomBytes(16).toString("hex");

export const sealOf = (seed: string): string => sha256(seed);
export const fingerprintOf = (salt: string, order: readonly string[]): string => sha256(`${salt}:${order.join(",")}`);

/** Roll number `k` (from 1) of the game with this seed. */
export function sealedRoll(seed: string, k: number, sides: number): number {
  // The HMAC keeps seedrandom's key long: it gives "1" and "11" the same stream.
  const key = createHmac("sha256", Buffer.from(seed)).update(String(k)).digest("hex");
  return 1 + Math.floor(seedrandom(key)() * sides);
}

/** A roll outside any game, from the system's randomness. */
export const freeRoll = (sides: number): number => randomInt(1, sides + 1);

/** The shuffle has a seed of its own, so it uses up no roll of the game. */
export function shuffled<Item>(items: readonly Item[], seed: string): Item[] {
  const random = seedrandom(seed);
  const left = [...items];
  return items.flatMap(() => left.splice(Math.floor(random() * left.length), 1));
}
