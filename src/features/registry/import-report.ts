import { at, groupBy } from "../../lib/lists.ts";
import { type Phrase, phrase, settled } from "../../lib/text/phrase.ts";
import { clip } from "../../lib/text/typing.ts";
import { fullName } from "./characters.ts";
import { copyName, copyNames, type Wanted } from "./goods.ts";
import type { Character } from "./schema.ts";

// What a referee is told of an import's rows.

const MAX_NAMED = 1000;
const MAX_LISTED = 20;

export interface RowFault {
  line: number;
  problem: Phrase;
}

/** What one row gives to a character. */
export interface Gift {
  line: number;
  owner: Character;
  gold: number;
  cards: Wanted[];
}

/** A row that lists copies which its character has parted with. */
export interface PartedWith extends Wanted {
  line: number;
  owner: Character;
  copies: number;
}

function firstOf<Item>(all: readonly Item[], tell: (item: Item) => Phrase): Phrase[] {
  const more = all.length - MAX_NAMED;
  return [...all.slice(0, MAX_NAMED).map(tell), ...(more > 0 ? [phrase("csv.moreRows", { more })] : [])];
}

const byLine = (a: { line: number }, b: { line: number }): number => a.line - b.line;

const shortList = (items: readonly (string | number)[]): string =>
  [...items.slice(0, MAX_LISTED), ...(items.length > MAX_LISTED ? ["…"] : [])].join(", ");

export function tellFaults(faults: readonly RowFault[]): Phrase[] {
  const unknownCards = faults.flatMap(({ problem: { key, values } }) =>
    key === "record.unknown.card" && typeof values?.word === "string" ? values.word : [],
  );
  return [
    phrase("csv.badRows", { count: faults.length }),
    ...(unknownCards.length > 0 ? [phrase("csv.issueFirst", { cards: shortList([...new Set(unknownCards)]) })] : []),
    ...firstOf(faults.toSorted(byLine), ({ line, problem }) => settled(phrase("csv.row", { line, problem }))),
  ];
}

/** A line for each character. */
export function tellGifts(gifts: readonly Gift[]): Phrase[] {
  const byOwner = groupBy(gifts.toSorted(byLine), ({ owner }) => String(owner.id));
  return firstOf([...byOwner.values()], (rows) => {
    const { owner } = at(rows, 0);
    const [cards, gold] = [rows.flatMap((row) => row.cards), rows.reduce((sum, row) => sum + row.gold, 0)];
    const lines = [...new Set(rows.map(({ line }) => line))];
    return phrase("csv.byName.gets", {
      name: fullName(owner),
      userId: owner.userId,
      count: lines.length,
      lines: shortList(lines),
      goods: [
        ...(gold > 0 ? [phrase("cards.price", { count: gold })] : []),
        ...(cards.length > 0
          ? [phrase("csv.byName.copies", { count: cards.length, cards: clip(copyNames(cards), 300) })]
          : []),
      ],
    });
  });
}

export function tellPartedWith(rows: readonly PartedWith[]): Phrase[] {
  const each = firstOf(rows.toSorted(byLine), ({ line, owner, copies, ...copy }) =>
    phrase("csv.partedWith.row", { line, name: fullName(owner), card: copyName(copy), copies }),
  );
  return rows.length > 0 ? [phrase("csv.partedWith.why"), ...each] : [];
}
