import { type Button, MAX_OPTIONS } from "./components.ts";

/** Gives at most `limit` items, after the first `offset`. For a list that is too long to count. */
type Reader<Item> = (limit: number, offset: number) => readonly Item[];

/** One page of a list, with the buttons that turn it. A list that is given whole shows its count, and wraps around. */
export function pageOf<Item>(
  list: readonly Item[] | Reader<Item>,
  asked: number,
  idOf: (page: number) => string,
  size = MAX_OPTIONS,
): { items: Item[]; page: number; buttons: Button[] } {
  const isWhole = typeof list !== "function";
  const pages = isWhole ? Math.max(1, Math.ceil(list.length / size)) : Infinity;
  const page = Math.min(asked, pages - 1);
  const found = isWhole ? list.slice(page * size) : list(size + 1, page * size);
  const back = { id: idOf((page || pages) - 1), label: "◀" };
  const on = { id: idOf((page + 1) % pages), label: isWhole ? `▶ (${page + 1}/${pages})` : "▶" };
  const [goesBack, goesOn] = isWhole ? [pages > 2, pages > 1] : [page > 0, found.length > size];
  return { items: found.slice(0, size), page, buttons: [...(goesBack ? [back] : []), ...(goesOn ? [on] : [])] };
}
