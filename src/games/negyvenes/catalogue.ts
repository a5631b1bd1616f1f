import { z } from "zod";
import data from "../../../data/cards.json" with { type: "json" };

export type Card = keyof typeof data.cards;
export type Rank = keyof typeof data.ranks;

export const DECK_SIZE = 27;
export const MAX_RANKS = 3;
export const FORTY = 40;

const count = z.int().positive();
const issue = { printRun: count.optional(), price: count.optional() };
const cardSchema = z
  .strictObject({
    ...issue,
    points: count,
    inBaseDeck: z.int().min(0).max(2).default(0),
    aliases: z.array(z.string()).default([]),
  })
  .refine((card) => card.inBaseDeck > 0 !== (card.printRun !== undefined), "needs either inBaseDeck or printRun");

const catalogueSchema = z
  .strictObject({
    baseDeckPrice: count,
    cards: z.record(z.string(), cardSchema),
    ranks: z.record(z.string(), z.strictObject({ ...issue, printRun: count })),
  })
  .refine(
    ({ cards }) => Object.values(cards).reduce((sum, card) => sum + card.inBaseDeck, 0) === DECK_SIZE,
    `the base deck must have ${DECK_SIZE} cards`,
  );

export function checkCatalogue(candidate: unknown): z.infer<typeof catalogueSchema> {
  const result = catalogueSchema.safeParse(candidate);
  if (!result.success) throw new Error(`data/cards.json is wrong:\n${z.prettifyError(result.error)}`);
  return result.data;
}

const catalogue = checkCatalogue(data);

export const isCard = (name: string): name is Card => Object.hasOwn(catalogue.cards, name);
export const isRank = (name: string): name is Rank => Object.hasOwn(catalogue.ranks, name);

/** Both lists are in catalogue order. */
export const CARDS: readonly Card[] = Object.keys(catalogue.cards).filter(isCard);
export const RANKS: readonly Rank[] = Object.keys(catalogue.ranks).filter(isRank);

export const BASE_DECK_PRICE: number = catalogue.baseDeckPrice;
export const BASE_DECK: readonly Card[] = CARDS.flatMap((card) => Array<Card>(inBaseDeck(card)).fill(card));

const positions = new Map<string, number>([...CARDS, ...RANKS].map((name, index) => [name, index]));

export function inCatalogueOrder<Name extends Card | Rank>(names: readonly Name[]): Name[] {
  return names.toSorted((a, b) => (positions.get(a) ?? 0) - (positions.get(b) ?? 0));
}

export function pointsOf(card: Card): number {
  return data.cards[card].points;
}

export function inBaseDeck(card: Card): number {
  return catalogue.cards[card]?.inBaseDeck ?? 0;
}

export function aliasesOf(card: Card): readonly string[] {
  return catalogue.cards[card]?.aliases ?? [];
}

/** Base cards have no print run, and rare cards no price. */
export function issueOf(name: Card | Rank): { printRun?: number; price?: number } {
  const entry = catalogue.cards[name] ?? catalogue.ranks[name];
  return { printRun: entry?.printRun, price: entry?.price };
}

export function isNumber(card: Card | Rank): card is Card & `${number}` {
  return /^\d+$/.test(card);
}
