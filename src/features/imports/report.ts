import { at, groupBy, sumOf } from "../../lib/lists.ts";
import { type Phrase, phrase, settled } from "../../lib/text/phrase.ts";
import { clip } from "../../lib/text/typing.ts";
import { fullName, NO_ACCOUNT } from "../registry/characters.ts";
import { copyName, copyNames, type Wanted } from "../registry/goods.ts";
import type { Position } from "./files/rows.ts";
import type { Owner } from "./owners.ts";

// What a referee is told of an import's rows.

const MAX_NAMED = 1000;
const MAX_LISTED = 20;
const MAX_CARDS_TEXT = 300;

export interface RowFault {
  at: Position;
  problem: Phrase;
}

/** What one row gives to a character. */
export interface Gift {
  at: Position;
  owner: Owner;
  gold: number;
  cards: Wanted[];
}

/** Who plays a character with no account, in the sheet's words. */
export interface Hint {
  owner: Owner;
  player: string;
}

/** A row that lists copies which its character has parted with. */
export interface PartedWith extends Wanted {
  at: Position;
  owner: Owner;
  copies: number;
}

function firstOf<Item>(all: readonly Item[], tell: (item: Item) => Phrase): Phrase[] {
  const more = all.length - MAX_NAMED;
  return [...all.slice(0, MAX_NAMED).map(tell), ...(more > 0 ? [phrase("csv.moreRows", { more })] : [])];
}

const byPosition = ({ at: a }: { at: Position }, { at: b }: { at: Position }): number =>
  a.sheet - b.sheet || a.line - b.line;

const shortList = (items: readonly string[]): string =>
  [...items.slice(0, MAX_LISTED), ...(items.length > MAX_LISTED ? ["…"] : [])].join(", ");

export function tellFaults(faults: readonly RowFault[]): Phrase[] {
  const unknownCards = faults.flatMap(({ problem: { key, values } }) =>
    key === "record.unknown.card" && typeof values?.word === "string" ? values.word : [],
  );
  return [
    phrase("csv.badRows", { count: faults.length }),
    ...(unknownCards.length > 0 ? [phrase("csv.issueFirst", { cards: shortList([...new Set(unknownCards)]) })] : []),
    ...firstOf(faults.toSorted(byPosition), ({ at: { name }, problem }) =>
      settled(phrase("csv.row", { line: name, problem })),
    ),
  ];
}

const byOwner = (gifts: readonly Gift[]): Map<number, Gift[]> =>
  groupBy(gifts.toSorted(byPosition), ({ owner }) => owner.id);

function goodsIn(gifts: readonly Gift[]): Phrase[] {
  const [cards, gold] = [gifts.flatMap((gift) => gift.cards), sumOf(gifts.map((gift) => gift.gold))];
  const named = clip(copyNames(cards.slice(0, MAX_CARDS_TEXT)), MAX_CARDS_TEXT);
  return [
    ...(gold > 0 ? [phrase("cards.price", { count: gold })] : []),
    ...(cards.length > 0 ? [phrase("csv.byName.copies", { count: cards.length, cards: named })] : []),
  ];
}

/** A line for each player's character that gets something by its name alone. */
export function tellGiftsByName(gifts: readonly Gift[]): Phrase[] {
  return firstOf([...byOwner(gifts).values()], (rows) => {
    const { owner } = at(rows, 0);
    const lines = [...new Set(rows.map((row) => row.at.name))];
    const values = { name: fullName(owner), userId: owner.userId, count: lines.length, lines: shortList(lines) };
    return phrase("csv.byName.gets", { ...values, goods: goodsIn(rows) });
  });
}

/** A line for each character that is new, or gets something, or gets a hint of its player. */
export function tellChanges(added: readonly Owner[], gifts: readonly Gift[], hints: readonly Hint[]): Phrase[] {
  const [giftsOf, playerOf] = [byOwner(gifts), new Map(hints.map(({ owner, player }) => [owner.id, player]))];
  const owners = new Map(
    [...added, ...[...gifts, ...hints].map(({ owner }) => owner)].map((owner) => [owner.id, owner]),
  );
  return firstOf([...owners.values()], (owner) => {
    const { id, userId } = owner;
    const player = playerOf.get(id);
    const changes = [
      ...(id < 0 ? [phrase("csv.preview.isNew")] : []),
      ...(userId === NO_ACCOUNT ? [] : [phrase("csv.preview.account", { userId })]),
      ...(player === undefined ? [] : [phrase("csv.preview.player", { player })]),
      ...goodsIn(giftsOf.get(id) ?? []),
    ];
    return phrase("csv.preview.character", { name: fullName(owner), changes });
  });
}

export function tellPartedWith(rows: readonly PartedWith[]): Phrase[] {
  const each = firstOf(rows.toSorted(byPosition), ({ at: { name: line }, owner, copies, ...copy }) =>
    phrase("csv.partedWith.row", { line, name: fullName(owner), card: copyName(copy), copies }),
  );
  return rows.length > 0 ? [phrase("csv.partedWith.why"), ...each] : [];
}
