import type { Catalogue } from "../../games/negyvenes/catalogue.ts";
import { byCatalogue, priceOf, printRunOf, type Wanted } from "./goods.ts";

const PRICELESS = Number.MAX_SAFE_INTEGER;

/** The order in which cards go on a time-out: by price, with rare ones last and the rarest at the very end. */
export function cheapestFirst(catalogue: Catalogue): (a: Wanted, b: Wanted) => number {
  const inOrder = byCatalogue(catalogue);
  return (a, b) =>
    (priceOf(catalogue, a.card) ?? PRICELESS) - (priceOf(catalogue, b.card) ?? PRICELESS) ||
    (printRunOf(catalogue, b.card) ?? PRICELESS) - (printRunOf(catalogue, a.card) ?? PRICELESS) ||
    (a.card === b.card ? inOrder(b, a) : inOrder(a, b));
}
