import type { Catalogue } from "../../games/negyvenes/catalogue.ts";
import { type DeckProblem, deckProblems, describeProblems, rankProblems } from "../../games/negyvenes/decks.ts";
import type { Card, Rank } from "../../games/negyvenes/ruleset.ts";
import { orRefusal, type Phrase, phrase, Refusal } from "../../lib/text/phrase.ts";
import type { Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { catalogueAt, serverCatalogue } from "./catalogues.ts";

export type Names = readonly (Card | Rank)[];

/** Turns down what someone brings. Its `reasons` are short enough for a list of decks. */
export class Unfit extends Refusal {
  constructor(
    { key, values }: Phrase,
    readonly reasons: Phrase[],
  ) {
    super(key, values);
  }
}

/** Why `check` refuses, or nothing if it does not. */
export function reasonsAgainst(check: () => unknown): Phrase[] {
  const refusal = orRefusal(check);
  return refusal instanceof Unfit ? refusal.reasons : refusal instanceof Refusal ? [refusal.phrase] : [];
}

export function refuseAny(key: "deck.refuse.deck" | "deck.refuse.ranks", problems: DeckProblem[]): void {
  if (problems.length > 0) throw new Refusal(key, { problems: describeProblems(problems) });
}

/** Refuses what a table's ruleset lacks or has retired. A kept deck may hold either. */
export function checkInPlay(catalogue: Catalogue, names: Names): void {
  const absent = [...new Set(names)].filter((name) => !catalogue.names.includes(name) || catalogue.entry(name).retired);
  const values = { cards: absent.join(", ") };
  if (absent.length > 0)
    throw new Unfit(phrase("deck.refuse.notInPlay", values), [phrase("deck.seat.notInPlay", values)]);
}

/** Refuses a deck or ranks that cannot be played with this catalogue. */
export function checkDeck(catalogue: Catalogue, cards: Names, ranks: Names): void {
  checkInPlay(catalogue, [...cards, ...ranks]);
  refuseAny("deck.refuse.deck", deckProblems(catalogue, cards, false));
  refuseAny("deck.refuse.ranks", rankProblems(catalogue, ranks));
}

/** A base table is checked by the server's cards, so that a special card can be named as such. */
export function checkDeckAt(store: TableStore, table: Table, cards: Names, ranks: Names): void {
  if (table.kind === "base") {
    refuseAny("deck.refuse.deck", deckProblems(serverCatalogue(store, table.guildId), cards, true));
    if (ranks.length > 0) throw new Refusal("deck.refuse.ranksAtBase");
  } else checkDeck(catalogueAt(store, table), cards, ranks);
}
