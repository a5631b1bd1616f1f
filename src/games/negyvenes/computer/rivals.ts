import type { Memory, Seat } from "../../../engine/rules.ts";
import { at, bestOf } from "../../../lib/lists.ts";
import type { Catalogue } from "../catalogue.ts";
import type { Event } from "../events.ts";
import { type Card, FORTY } from "../ruleset.ts";
import { type Forecast, TURNS_LOST_TO_POISON } from "../steps/forecast.ts";
import { teammatesOf } from "../teams.ts";
import { countingFor, totalOf } from "../total.ts";
import type { PlayerView, SeatView } from "../view.ts";
import { guessHands } from "./memory.ts";
import { inTurns } from "./race.ts";
import type { RivalHand } from "./rival-hand.ts";

/** The points that a turn brings on average. */
const POINTS_PER_TURN = 4.3;
/** Each turn that a rival is further from forty makes them this much less of a danger. */
const DANGER_DECAY = 0.75;
const TURNS_GAINED_BY_WAKING = 3;
/** The most that spoiling a rival's forty is worth, in turns. */
const MOST_FOR_SPOILING = 12;

export interface Rival {
  player: Pick<PlayerView, "handSize" | "deckSize" | "passed" | "poisoned" | "jailed">;
  /** Their hand if it is spied on, or else the cards that it is likely to be made of. */
  pool: readonly Card[];
  perCard: number;
  total: number;
  fortyChance: number;
}

/** How many turns a total is from forty. Too high is mended faster than too low, since a swap picks what goes. */
const turnsOff = (total: number): number => (total <= FORTY ? FORTY - total : (total - FORTY) / 3) / POINTS_PER_TURN;
const dangerOf = ({ total }: Rival): number => DANGER_DECAY ** turnsOff(total);

/** The turns that one rival loses to these steps. */
export function turnsLost(catalogue: Catalogue, forecasts: readonly Forecast[], rival: Rival): number {
  const { deckSize, passed, poisoned, jailed } = rival.player;
  const { pool, perCard } = rival;
  let [total, handSize, turns] = [rival.total, rival.player.handSize, 0];
  for (const { resets, draws, losesBlind, loses, missesTurns = 0, mustPass } of forecasts) {
    if (resets) [total, handSize] = [Math.min(2, deckSize) * perCard, Math.min(2, deckSize)];
    if (draws && !passed) [total, handSize] = [total + Math.min(draws, deckSize) * perCard, handSize + draws];
    if (losesBlind) total *= 1 - Math.min(1, losesBlind / Math.max(1, handSize));
    // The cards that go are worth about a point each.
    if (loses) total -= handSize * (pool.filter((card) => loses(catalogue, card)).length / Math.max(1, pool.length));
    if (!passed && !poisoned) turns += missesTurns / (1 + jailed) + (mustPass ? TURNS_LOST_TO_POISON : 0);
  }
  return turnsLostAt(rival, total) + turns;
}

export function turnsLostAt({ player, total, fortyChance }: Rival, newTotal: number): number {
  if (newTotal === total) return 0;
  const waking = player.passed && player.deckSize > 0 ? TURNS_GAINED_BY_WAKING : 0;
  const spoiling = Math.min(MOST_FOR_SPOILING, -inTurns(1 - Math.min(1, fortyChance)));
  return turnsOff(newTotal) - turnsOff(total) - waking + spoiling;
}

/** What can be guessed of the opponents, from all that the player has been told. */
export class Rivals {
  readonly teammates: Seat[];
  readonly seats: Seat[];
  /** By seat. */
  readonly hands: readonly RivalHand[];
  private readonly rivals: Rival[];

  constructor(
    private readonly view: SeatView,
    memory: Memory<Event>,
  ) {
    this.teammates = teammatesOf(view.teams, view.own.seat);
    this.seats = view.players.flatMap(({ resigned }, seat) =>
      resigned || seat === view.own.seat || this.teammates.includes(seat) ? [] : [seat],
    );
    this.hands = guessHands(view, memory);
    this.rivals = this.seats.map((seat) => this.guess(seat, at(this.hands, seat)));
  }

  poolOf(seat: Seat): readonly Card[] {
    return at(this.view.players, seat).handSize === 0 ? [] : this.rivalAt(seat).pool;
  }

  fortyChanceOf(seat: Seat): number {
    return this.rivalAt(seat).fortyChance;
  }

  totalOf(seat: Seat): number {
    return this.rivalAt(seat).total;
  }

  /** The turns that these rivals lose to these steps. Each counts by their share of the danger. */
  setback(forecasts: readonly Forecast[], seats: readonly Seat[]): number {
    return this.weighed(seats, (rival) => turnsLost(this.view.catalogue, forecasts, rival));
  }

  setbackByOneCard(seat: Seat): number {
    return this.setback([{ losesBlind: 1 }], [seat]);
  }

  setbackByExchange(seat: Seat, newTotal: number): number {
    return this.weighed([seat], (rival) => turnsLostAt(rival, newTotal));
  }

  private rivalAt(seat: Seat): Rival {
    return at(this.rivals, this.seats.indexOf(seat));
  }

  private weighed(seats: readonly Seat[], lossOf: (rival: Rival) => number): number {
    const allDanger = this.rivals.reduce((sum, rival) => sum + dangerOf(rival), 0);
    return this.rivals
      .filter((_, place) => seats.includes(at(this.seats, place)))
      .reduce((sum, rival) => sum + (lossOf(rival) * dangerOf(rival)) / allDanger, 0);
  }

  private guess(seat: Seat, { cases, totals, cannotBeForty }: RivalHand): Rival {
    const { catalogue, players } = this.view;
    const { known, unknown, unseen } = bestOf(cases, ({ chance }) => chance).guess;
    const perCard = totalOf(unseen, { ...countingFor(catalogue, players, seat), pair: null }) / unseen.length;
    const mean = totals.reduce((all, { sum, chance }) => all + sum * chance, 0);
    // Each known card stands in the pool as often as an unknown one is spread over it.
    const pool =
      unknown === 0
        ? known
        : [...unseen, ...known.flatMap((card) => Array<Card>(Math.round(unseen.length / unknown)).fill(card))];
    const fortyChance = cannotBeForty ? 0 : (totals.find(({ sum }) => sum === FORTY)?.chance ?? 0);
    // Nobody goes on drawing far past forty, unless the known cards say so.
    const least = Math.min(...totals.map(({ sum, chance }) => (chance > 0 ? sum : Number.POSITIVE_INFINITY)));
    const total = Math.max(least, Math.min(FORTY, mean));
    return { player: at(players, seat), pool, perCard, total, fortyChance };
  }
}
