import type { Seat } from "../../../engine/rules.ts";
import { at, copiesIn, sumOf } from "../../../lib/lists.ts";
import { without } from "../moves.ts";
import type { Card } from "../ruleset.ts";
import type { Theft } from "./steal.ts";

/** A steal that would leave more layouts than this is not followed card by card, so that no move is slow. */
const MOST_LAYOUTS = 256;
/** About how often a card that nobody has seen turns out to have a given name. */
const CHANCE_OF_NAME = 1 / 15;

type Hands = readonly (readonly Card[])[];

/** One way in which the cards that the viewer has seen can lie. The rest of each hand can be anything. */
interface Layout {
  hands: Hands;
  weight: number;
}

/** One set of known cards that a hand can have. */
export interface Holding {
  known: readonly Card[];
  weight: number;
}

/** A layout in the middle of a steal. `owing` has a victim for each card that is still to be taken. */
interface Stealing extends Layout {
  owing: readonly Seat[];
  loot: Hands;
}

const sharedBy = (hands: Hands): readonly Card[] =>
  hands.reduce((shared, hand) => without(shared, without(shared, hand)));

/** Hands are kept sorted, so equal layouts have equal keys. */
const keyOf = (hands: Hands): string =>
  hands.reduce((key: string, hand) => `${key}${hand.length > 0 ? hand.join() : ""};`, "");

const withMore = (hands: Hands, seat: Seat, cards: readonly Card[]): Hands =>
  cards.length > 0 ? hands.with(seat, [...at(hands, seat), ...cards].sort()) : hands;

/** Adds the weight of each item to the first one with its key. */
function merged<Item extends { weight: number }>(items: Item[], keyFor: (item: Item) => string): Item[] {
  if (items.length === 1) return items;
  const byKey = new Map<string, Item>();
  for (const item of items) {
    const key = keyFor(item);
    const first = byKey.get(key);
    if (first) first.weight += item.weight;
    else byKey.set(key, item);
  }
  return [...byKey.values()];
}

/**
 * In how many ways a hand of `size` cards can give up `card`. If a known card has that name, it is the one to go: an
 * unseen card that stays may be its twin, so no hand is ruled out.
 */
const waysToGive = (known: readonly Card[], size: number, card: Card): number =>
  copiesIn(known, card) + (size - known.length) * CHANCE_OF_NAME;

/** Where the cards that the viewer has seen can be. Only a steal makes more than one layout. */
export class CardLayouts {
  /** False once something that the viewer knows has been left out. The layouts then allow too much, never too little. */
  isExact = true;
  private layouts: Layout[];

  constructor(private readonly sizes: number[]) {
    this.layouts = [{ hands: sizes.map(() => []), weight: 1 }];
  }

  get isInDoubt(): boolean {
    return this.layouts.length > 1;
  }

  holdingsOf(seat: Seat): Holding[] {
    const holdings = this.layouts.map(({ hands, weight }) => ({ known: at(hands, seat), weight }));
    return merged(holdings, ({ known }) => known.join());
  }

  sizeOf(seat: Seat): number {
    return at(this.sizes, seat);
  }

  /** Puts other cards in a hand's place, which tells nothing of those that it had. */
  replace(seat: Seat, cards: readonly Card[], size = cards.length): void {
    this.sizes[seat] = size;
    const layouts = this.layouts.map(({ hands, weight }) => ({ hands: hands.with(seat, cards.toSorted()), weight }));
    this.layouts = merged(layouts, ({ hands }) => keyOf(hands));
  }

  draw(seat: Seat, count: number): void {
    this.sizes[seat] = this.sizeOf(seat) + count;
  }

  receive(seat: Seat, cards: readonly Card[]): void {
    this.draw(seat, cards.length);
    for (const layout of this.layouts) layout.hands = withMore(layout.hands, seat, cards);
  }

  /** These cards leave a hand face up, which rules out the layouts in which it could not hold them. */
  lose(seat: Seat, cards: readonly Card[]): void {
    for (const card of cards) {
      const size = this.sizeOf(seat);
      const fitting = this.layouts.filter(({ hands }) => waysToGive(at(hands, seat), size, card) > 0);
      this.sizes[seat] = Math.max(0, size - 1);
      for (const layout of fitting) {
        const known = at(layout.hands, seat);
        layout.weight *= waysToGive(known, size, card);
        layout.hands = layout.hands.with(seat, without(known, [card]));
      }
      if (fitting.length > 0) this.layouts = fitting;
      else this.replace(seat, [], this.sizeOf(seat));
    }
  }

  see(seat: Seat, cards: readonly Card[]): void {
    if (this.isInDoubt) this.lose(seat, cards);
    this.replace(seat, cards);
  }

  exchange(one: Seat, other: Seat): void {
    [this.sizes[one], this.sizes[other]] = [this.sizeOf(other), this.sizeOf(one)];
    for (const layout of this.layouts)
      layout.hands = layout.hands.with(one, at(layout.hands, other)).with(other, at(layout.hands, one));
  }

  /** Follows a whole steal, with a victim and a theft for each card. Gives the cards that each seat surely got. */
  steal(victims: readonly Seat[], thefts: readonly Theft[]): Hands {
    for (const victim of victims) this.sizes[victim] = this.sizeOf(victim) - 1;
    // What is known of a card narrows the choices, so such cards go first.
    const detail = ({ from, card }: Theft): number => 2 * Number(from !== undefined) + Number(card !== undefined);
    const ordered = thefts.toSorted((a, b) => detail(b) - detail(a));
    const outcomes = this.outcomesOf(this.layouts, victims, ordered) ?? this.roughOutcomesOf(victims, ordered);
    for (const { to } of thefts) if (to !== undefined) this.sizes[to] = this.sizeOf(to) + 1;
    const all = sumOf(outcomes.map(({ weight }) => weight));
    const layouts = outcomes.map(({ hands, loot, weight }) => ({
      hands: loot.reduce((soFar: Hands, cards, seat) => withMore(soFar, seat, cards), hands),
      weight: weight / all,
    }));
    this.layouts = merged(layouts, ({ hands }) => keyOf(hands));
    return this.sizes.map((_, seat) => sharedBy(outcomes.map(({ loot }) => at(loot, seat))));
  }

  /** Starts from only the cards that all layouts agree on, and if that is still too much, forgets the victims' hands. */
  private roughOutcomesOf(victims: readonly Seat[], thefts: readonly Theft[]): Stealing[] {
    this.isExact = false;
    const agreed = this.sizes.map((_, seat) => sharedBy(this.layouts.map(({ hands }) => at(hands, seat))));
    const spared = agreed.map((known, seat) => (victims.includes(seat) ? [] : known));
    return (
      this.outcomesOf([{ hands: agreed, weight: 1 }], victims, thefts) ?? [
        { hands: spared, weight: 1, owing: [], loot: spared.map(() => []) },
      ]
    );
  }

  private outcomesOf(layouts: Layout[], owing: readonly Seat[], thefts: readonly Theft[]): Stealing[] | undefined {
    let outcomes = layouts.map((layout): Stealing => ({ ...layout, owing, loot: layout.hands.map(() => []) }));
    for (const theft of thefts) {
      outcomes = merged(
        outcomes.flatMap((soFar) => this.waysOf(theft, soFar)),
        (each) => keyOf(each.hands) + keyOf(each.loot) + each.owing.join(),
      );
      if (outcomes.length === 0 || outcomes.length > MOST_LAYOUTS) return undefined;
    }
    return outcomes;
  }

  /** Each victim and each card of theirs that one theft can have been. */
  private waysOf({ from, to, card }: Theft, { hands, weight, owing, loot }: Stealing): Stealing[] {
    const ways: Stealing[] = [];
    for (const victim of new Set(owing)) {
      if (from !== undefined && victim !== from) continue;
      const known = at(hands, victim);
      const size = this.sizeOf(victim) + copiesIn(owing, victim);
      const add = (cards: Card[], count: number): void => {
        if (count <= 0) return;
        ways.push({
          hands: hands.with(victim, without(known, cards)),
          weight: (weight * count) / size,
          owing: owing.toSpliced(owing.indexOf(victim), 1),
          loot: to === undefined ? loot : withMore(loot, to, cards),
        });
      };
      if (card) add([card], waysToGive(known, size, card));
      else {
        for (const each of known) add([each], 1);
        add([], size - known.length);
      }
    }
    return ways;
  }
}
