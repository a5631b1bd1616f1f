import { isDeepStrictEqual } from "node:util";

/** For JSON data. Equal text settles most cases several times faster; keys in another order still count as equal. */
export const sameData = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a) === JSON.stringify(b) || isDeepStrictEqual(a, b);
