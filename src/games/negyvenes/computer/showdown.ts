import type { Seat } from "../../../engine/rules.ts";
import { at, countTo, sumOf } from "../../../lib/lists.ts";
import { selections } from "../legal-moves.ts";
import { without } from "../moves.ts";
import { type Card, FORTY } from "../ruleset.ts";
import { totalOf } from "../total.ts";
import type { SeatView } from "../view.ts";
import { allowedCards, type HandGuess } from "./hand-guess.ts";
import { explainsPass } from "./memory.ts";
import type { Odds } from "./odds.ts";
import { OPEN_RACE, type Stakes } from "./race.ts";
import type { RivalHand } from "./rival-hand.ts";
import type { Rivals } from "./rivals.ts";

/** How often special cards make a hand other than the base deck's cards could, where they are allowed. */
const SPECIAL_CHANCE = 0.1;
/** Among base decks: how often a hand is not what the way it was played suggests. */
const MISJUDGED_CHANCE = 0.01;
/** With nobody left to call first, a turn costs just enough that the shorter of two sure ways is taken. */
const LAST_PLAYERS_DISCOUNT = 0.998;
/** What is left of a showdown's worth when it is as good as lost, or scores nothing. It still says which total is nearer. */
const HOPELESS = 0.02;

/** By count, up to `most`: every sum that so many of the values can make. */
function sumsOf(values: readonly number[], most: number): number[][] {
  // A rank can make a card count less than nothing, and a sum is a bit's place.
  const lowest = Math.min(0, ...values);
  const bits = countTo(most).map((count) => BigInt(count === 0));
  for (const value of values)
    for (let count = most; count > 0; count -= 1)
      bits[count] = at(bits, count) | (at(bits, count - 1) << BigInt(value - lowest));
  return bits.map((sums, count) =>
    [...sums.toString(2)].reverse().flatMap((bit, sum) => (bit === "1" ? sum + count * lowest : [])),
  );
}

/** Every total that a hand can have, if its deck was made of these cards. */
function possibleTotals(deck: readonly Card[], guess: HandGuess): number[] {
  const { known, unknown, counting } = guess;
  if (unknown === 0) return [totalOf(known, counting)];
  const pool = guess.poolFrom(deck);
  const pairing = pool.filter((card) => counting.pair?.cards.includes(card)).sort();
  const sums = sumsOf(
    without(pool, pairing).map((card) => totalOf([card], counting)),
    unknown,
  );
  return [[], ...selections(pairing, unknown)].flatMap((picked) => {
    const certain = totalOf([...known, ...picked], counting);
    return at(sums, unknown - picked.length).map((sum) => certain + sum);
  });
}

/** The chance of each total that a hand can have. None is 0, so only a sure win has a chance of 1. */
function oddsOfHand(view: SeatView, hand: RivalHand): Odds {
  const deck = view.isBase ? view.catalogue.baseDeck : allowedCards(view.catalogue);
  const possible = new Set(hand.cases.flatMap(({ guess }) => possibleTotals(deck, guess)));
  const totals = [...possible].filter((total) => total !== FORTY || !hand.cannotBeForty);
  const guessed = new Map(hand.totals.map(({ sum, chance }) => [sum, chance]));
  const doubt = view.isBase ? MISJUDGED_CHANCE : SPECIAL_CHANCE;
  const explained = sumOf(totals.map(explainsPass));
  const weights = totals.map((sum) => (guessed.get(sum) ?? 0) * (1 - doubt) + (doubt * explainsPass(sum)) / explained);
  const all = sumOf(weights);
  return totals.map((sum, place) => ({ sum, chance: at(weights, place) / all }));
}

/** How the viewer's hand would fare against those of the rivals who have passed, or whom Méreg will make pass. */
export class Showdown {
  /** Nobody else can move, so the viewer's pass brings a showdown that decides the game. */
  readonly followsPass: boolean;
  private readonly stopped: Seat[];
  private hands: { odds: Odds; size: number }[] | undefined;

  constructor(
    private readonly view: SeatView,
    private readonly rivals: Rivals,
  ) {
    this.stopped = rivals.seats.filter((seat) => at(view.players, seat).passed || at(view.players, seat).poisoned);
    this.followsPass = view.teams.length === 0 && this.stopped.length === rivals.seats.length;
  }

  /** The chance that a hand of this total and size beats all of theirs. A tie is no win. */
  chanceAt(total: number, size = this.view.own.hand.length): number {
    this.hands ??= this.stopped.map((seat) => ({
      odds: oddsOfHand(this.view, at(this.rivals.hands, seat)),
      size: at(this.view.players, seat).handSize,
    }));
    let chance = 1;
    for (const other of this.hands) {
      const lead = (sum: number): number =>
        Math.abs(sum - FORTY) - Math.abs(total - FORTY) || sum - total || other.size - size;
      const unbeaten = other.odds.filter(({ sum }) => lead(sum) <= 0);
      chance *= unbeaten.length === other.odds.length ? 0 : 1 - sumOf(unbeaten.map((odds) => odds.chance));
    }
    return chance;
  }

  isSureAt(total: number): boolean {
    return this.chanceAt(total) === 1;
  }

  /** A showdown is worth less in the race the likelier it is to be lost to someone who has passed already. */
  stakesInRace(): Stakes {
    if (this.view.teams.length > 0) return { ...OPEN_RACE, showdown: (total) => HOPELESS * OPEN_RACE.showdown(total) };
    if (this.stopped.length === 0) return OPEN_RACE;
    return this.stakes(OPEN_RACE.discount, (total, chance) => Math.max(HOPELESS, chance) * OPEN_RACE.showdown(total));
  }

  /** Every worth is then a chance of winning. */
  stakesOfLastPlayer(): Stakes {
    return this.stakes(LAST_PLAYERS_DISCOUNT, (total, chance) =>
      Math.max(HOPELESS * OPEN_RACE.showdown(total), chance),
    );
  }

  private stakes(discount: number, worthOf: (total: number, chance: number) => number): Stakes {
    const worths: number[] = [];
    const showdown = (total: number): number => {
      worths[total] ??= worthOf(total, this.chanceAt(total));
      return at(worths, total);
    };
    return { discount, showdown };
  }
}
