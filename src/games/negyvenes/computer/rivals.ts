import { at, type Seat } from "../../../engine/rules.ts";
import { BASE_DECK, type Card, FORTY, isNumber, pointsOf } from "../catalogue.ts";
import type { Threat } from "../moves.ts";
import { teammatesOf } from "../teams.ts";
import type { SeatView } from "../view.ts";
import { without } from "./outlook.ts";

/** The points that a turn brings on average. */
const PACE = 4.3;
/** Each turn that a rival is further from forty makes them this much less of a danger. */
const DANGER_DECAY = 0.75;
/** In turns: a poisoned player stays passed until a card leaves their hand. */
export const POISON = 6;
const WAKING = 3;
const SPOILED_FORTY = 4;

interface Rival {
  seat: Seat;
  /** Their hand if it is spied on, or else the cards that it is likely to be made of. */
  pool: readonly Card[];
  perCard: number;
  total: number;
  /** A spied hand of forty: any change to it is a blow. */
  hasForty: boolean;
}

/** Too high is mended faster than too low, since a swap picks what goes. */
const turnsOff = (total: number): number => (total <= FORTY ? FORTY - total : (total - FORTY) / 3) / PACE;
const dangerOf = ({ total }: Rival): number => DANGER_DECAY ** turnsOff(total);

/** What can be guessed of the opponents, from their piles, their hand sizes and Kémszem's look. */
export class Rivals {
  readonly teammates: Seat[];
  readonly seats: Seat[];
  private readonly rivals: Rival[];

  constructor(private readonly view: SeatView) {
    this.teammates = teammatesOf(view.teams, view.own.seat);
    this.seats = view.players.flatMap(({ resigned }, seat) =>
      resigned || seat === view.own.seat || this.teammates.includes(seat) ? [] : [seat],
    );
    this.rivals = this.seats.map((seat) => this.guess(seat));
  }

  poolOf(seat: Seat): readonly Card[] {
    return at(this.view.players, seat).handSize === 0 ? [] : this.rivalAt(seat).pool;
  }

  totalOf(seat: Seat): number {
    return this.rivalAt(seat).total;
  }

  /** The turns that these rivals lose to a card or rank. Each counts by their share of the danger. */
  setback(threat: Threat, seats: readonly Seat[]): number {
    return this.weighed(seats, (rival) => this.turnsLost(threat, rival));
  }

  setbackByExchange(seat: Seat, newTotal: number): number {
    return this.weighed([seat], (rival) => this.turnsLostAt(rival, newTotal));
  }

  private rivalAt(seat: Seat): Rival {
    return at(this.rivals, this.seats.indexOf(seat));
  }

  private weighed(seats: readonly Seat[], turnsLost: (rival: Rival) => number): number {
    const allDanger = this.rivals.reduce((sum, rival) => sum + dangerOf(rival), 0);
    return this.rivals
      .filter(({ seat }) => seats.includes(seat))
      .reduce((sum, rival) => sum + (turnsLost(rival) * dangerOf(rival)) / allDanger, 0);
  }

  private turnsLost(threat: Threat, rival: Rival): number {
    const { handSize, deckSize, passed, poisoned, jailed } = at(this.view.players, rival.seat);
    const losing = (cards: number): number =>
      this.turnsLostAt(rival, rival.total * (1 - Math.min(1, cards / Math.max(1, handSize))));
    switch (threat) {
      case "Halál":
      case "Kaszás":
      case "Koponya":
      case "Pestis":
        return this.turnsLostAt(rival, Math.min(2, deckSize) * rival.perCard);
      case "Harcos":
      case "Zsoldos":
        return losing(3);
      case "Vadász":
      case "Tolvaj":
        return losing(1);
      case "Orgyilkos": {
        const share = rival.pool.filter((card) => !isNumber(card)).length / Math.max(1, rival.pool.length);
        // The cards that go are worth about a point each.
        return this.turnsLostAt(rival, rival.total - handSize * share);
      }
      case "Börtön":
        return passed || poisoned ? 0 : 1 / (1 + jailed);
      case "Méreg":
        return passed || poisoned ? 0 : POISON;
      case "Mulatság":
        return passed || deckSize === 0 ? 0 : this.turnsLostAt(rival, rival.total + rival.perCard);
      default:
        return 0;
    }
  }

  private turnsLostAt({ seat, total, hasForty }: Rival, newTotal: number): number {
    if (newTotal === total) return 0;
    const { passed, deckSize } = at(this.view.players, seat);
    const waking = passed && deckSize > 0 ? WAKING : 0;
    return turnsOff(newTotal) - turnsOff(total) - waking + (hasForty ? SPOILED_FORTY : 0);
  }

  private guess(seat: Seat): Rival {
    const { pile, handSize, ranks } = at(this.view.players, seat);
    const { spied } = this.view.own;
    const seen = spied?.seat === seat ? spied : null;
    const unseen = without(BASE_DECK, pile);
    const likely = unseen.length > 0 ? unseen : BASE_DECK;
    const perCard =
      likely.reduce((sum, card) => sum + pointsOf(card), 0) / likely.length + (ranks.includes("Felcser") ? 1 : 0);
    // Nobody goes on drawing far past forty.
    const total = seen?.total ?? Math.min(FORTY, handSize * perCard);
    return { seat, pool: seen?.cards ?? likely, perCard, total, hasForty: seen?.total === FORTY };
  }
}
