import { byCatalogue, priceOf, printRunOf, type Wanted } from "./goods.ts";

const PRICELESS = Number.MAX_SAFE_INTEGER;

/** The order in which cards go on a time-out: by price, with rare ones last and the rarest at the very end. */
export function cheapestFirst(a: Wanted, b: Wanted): number {
  return (
    (priceOf(a.card) ?? PRICELESS) - (priceOf(b.card) ?? PRICELESS) ||
    (printRunOf(b.card) ?? PRICELESS) - (printRunOf(a.card) ?? PRICELESS) ||
    (a.card === b.card ? byCatalogue(b, a) : byCatalogue(a, b))
  );
}
