import { ENGLISH_NAMES } from "../../lib/text/english-names.ts";
import { bare, fold } from "../../lib/text/typing.ts";
import type { Card, CardEntry, Limit, Rank, RankEntry, Ruleset } from "./ruleset.ts";
import { switchedEntries } from "./switches.ts";

/** A name as it is looked up: `9-es` is the 9. */
export const cardWord = (typed: string): string => fold(bare(typed)).replace(/^(\d+)-?[eao]s$/, "$1");

const WITHOUT_RANKS: Record<Limit, number> = { draw: 1, swap: 2, swapExtra: 0 };

function found<Entry>(entries: Map<string, Entry>, name: string): Entry {
  const entry = entries.get(name);
  if (!entry) throw new RangeError("a name that was not checked is not in the ruleset");
  return entry;
}

/** One ruleset's cards and ranks, as they play under its switches. */
export class Catalogue {
  /** `cards`, `ranks` and `names` are in catalogue order. */
  readonly cards: readonly Card[];
  readonly ranks: readonly Rank[];
  readonly names: readonly (Card | Rank)[];
  readonly baseDeck: readonly Card[];
  readonly points: ReadonlyMap<Card, number>;
  private readonly cardEntries: Map<Card, CardEntry>;
  private readonly rankEntries: Map<Rank, RankEntry>;
  private readonly positions: Map<Card | Rank, number>;
  private readonly byWord: Map<string, Card | Rank>;
  private readonly byEnglishWord: Map<string, Card | Rank>;

  constructor(readonly ruleset: Ruleset) {
    const { cards, ranks } = switchedEntries(ruleset);
    this.cardEntries = new Map(cards.map((card) => [card.name, card]));
    this.rankEntries = new Map(ranks.map((rank) => [rank.name, rank]));
    this.cards = [...this.cardEntries.keys()];
    this.ranks = [...this.rankEntries.keys()];
    this.names = [...this.cards, ...this.ranks];
    this.baseDeck = cards.flatMap(({ name, inBaseDeck = 0 }) => Array<Card>(inBaseDeck).fill(name));
    this.points = new Map(cards.map(({ name, points }) => [name, points]));
    this.positions = new Map(this.names.map((name, index) => [name, index]));
    this.byWord = new Map([
      ...this.names.map((name) => [fold(name), name] as const),
      ...cards.flatMap(({ name, aliases = [] }) => aliases.map((alias) => [fold(alias), name] as const)),
    ]);
    this.byEnglishWord = new Map(this.names.map((name) => [fold(ENGLISH_NAMES.get(name) ?? name), name]));
  }

  readonly isCard = (name: string): boolean => this.cardEntries.has(name);
  readonly isRank = (name: string): boolean => this.rankEntries.has(name);
  readonly card = (name: Card): CardEntry => found(this.cardEntries, name);
  readonly rank = (name: Rank): RankEntry => found(this.rankEntries, name);

  entry(name: Card | Rank): CardEntry | RankEntry {
    return this.cardEntries.get(name) ?? this.rank(name);
  }

  /** The card or rank that a word names, however it is typed. An invented name comes before an English one. */
  find(word: string): Card | Rank | undefined {
    const wanted = cardWord(word);
    return this.byWord.get(wanted) ?? this.byEnglishWord.get(wanted);
  }

  /** Whether a word is a name or an alias here. An English name is neither, so a record may define a card by it. */
  isTaken(word: string): boolean {
    return this.byWord.has(cardWord(word));
  }

  sorted(names: readonly (Card | Rank)[]): (Card | Rank)[] {
    return names.toSorted((a, b) => (this.positions.get(a) ?? 0) - (this.positions.get(b) ?? 0));
  }

  inBaseDeck(name: Card | Rank): number {
    return this.cardEntries.get(name)?.inBaseDeck ?? 0;
  }

  /** A card that does nothing but count. */
  isNumber(name: Card | Rank): boolean {
    const card = this.cardEntries.get(name);
    return card !== undefined && !card.effect && !card.answer;
  }

  /** The first of `ranks` whose entry passes the test. */
  rankAmong(ranks: readonly Rank[], test: (entry: RankEntry) => unknown): Rank | undefined {
    return ranks.find((rank) => test(this.rank(rank)));
  }

  /** The limit for a player with these ranks: the highest that any of them gives. */
  limit(ranks: readonly Rank[], limit: Limit): number {
    return ranks.reduce((most, rank) => Math.max(most, this.rank(rank).limits?.[limit] ?? 0), WITHOUT_RANKS[limit]);
  }

  /** The cards that answer a card or rank, in the order that the standing choice "always" prefers them. */
  answersTo(threat: Card | Rank): Card[] {
    const cards = [...this.cardEntries.values()];
    const isAtEveryone = this.entry(threat).effect?.aim === "everyoneElse";
    const byName = cards.filter(({ answer }) => Array.isArray(answer?.to) && answer.to.includes(threat));
    const general = cards.filter(
      ({ answer }) =>
        this.isCard(threat) && (answer?.to === "everyCard" || (answer?.to === "namedTargets" && !isAtEveryone)),
    );
    return [...byName, ...general].map(({ name }) => name);
  }
}

const catalogues = new WeakMap<Ruleset, Catalogue>();

export function catalogueOf(ruleset: Ruleset): Catalogue {
  const catalogue = catalogues.get(ruleset) ?? new Catalogue(ruleset);
  catalogues.set(ruleset, catalogue);
  return catalogue;
}
