import { at, type Seat } from "../../../engine/rules.ts";
import { type Aim, EFFECTS } from "../cards/effects.ts";
import type { Card } from "../catalogue.ts";
import { legalDraws, legalRankUses, selections } from "../legal-moves.ts";
import { type Move, PASS, picksOf } from "../moves.ts";
import { swapLimit } from "../objections.ts";
import { NEVER, type Position } from "./position.ts";

/** These reach the whole table, teammates too. */
const HURT_EVERYONE: readonly Card[] = ["Mulatság", "Tolvaj", "Orgyilkos"];
/** In turns: choosing the card to steal, over a blind pick. */
const CHOOSING = 0.5;
/** A guessed total may be off by any of these. */
const GUESS_ERRORS = [-6, -3, -1, 0, 1, 3, 6];

/** The plays that leave teammates alone. */
function playsOpen({ view, rivals }: Position): Move[] {
  const atRivals = rivals.seats.map((seat) => [seat]);
  const targetings: Record<Aim, Seat[][]> = {
    another: atRivals,
    opponent: atRivals,
    anyone: [...atRivals, [view.own.seat]],
    pair: selections([view.own.seat, ...rivals.seats], 2).filter(({ length }) => length === 2),
    everyoneElse: [[]],
    nobody: [[]],
  };
  return [...new Set(view.own.hand)].flatMap((card) => {
    const effect = EFFECTS[card];
    if (!effect || (rivals.teammates.length > 0 && HURT_EVERYONE.includes(card))) return [];
    return targetings[effect.aim].map((targets): Move => ({ type: "play", pick: { card }, targets }));
  });
}

/** Every action worth weighing, short of a call. The first wins a tie. */
export function actionsOpen(position: Position): Move[] {
  const { view, outlook } = position;
  const limit = swapLimit(view);
  const extras = at(view.players, view.own.seat).ranks.includes("Uzsorás") ? [0, 1] : [0];
  const swaps = selections(outlook.spareCards(limit), limit).flatMap((cards) =>
    extras
      .filter((extra) => cards.length + extra <= view.own.deck.length)
      .map((extra): Move => ({ type: "swap", cards: picksOf(cards), extra })),
  );
  return [PASS, ...legalDraws(view), ...playsOpen(position), ...swaps, ...legalRankUses(view)];
}

/** One's own outlook after the action, plus the turns that it costs the rivals. */
export function scoreAction(position: Position, move: Move): number {
  const { view, outlook, rivals } = position;
  switch (move.type) {
    case "pass":
      return outlook.afterPassing();
    case "draw":
      return outlook.after({ draws: move.count });
    case "swap":
      return outlook.after({ lose: move.cards.map(({ card }) => card), draws: move.cards.length + move.extra });
    case "play":
      return scorePlay(position, move.pick.card, move.targets);
    case "takeBack":
      return outlook.after({ gain: at(view.players, move.from).pile.slice(-1) });
    case "koponya":
      if (rivals.teammates.includes(move.target)) return NEVER;
      return outlook.afterReset() + rivals.setback("Koponya", [move.target]);
    case "pestis":
      return rivals.teammates.length > 0 ? NEVER : outlook.afterReset() + rivals.setback("Pestis", rivals.seats);
    default:
      return NEVER;
  }
}

function scorePlay({ view, outlook, rivals }: Position, card: Card, targets: Seat[]): number {
  const { seat, hand, total } = view.own;
  const { ranks } = at(view.players, seat);
  const lose = [card];
  const rid = outlook.after({ lose });
  const victims = targets.length > 0 ? targets.filter((target) => target !== seat) : rivals.seats;
  const setback = rivals.setback(card, victims);
  const held = victims.reduce((sum, victim) => sum + at(view.players, victim).handSize, 0);
  const taking = (count: number): number => {
    const pool = victims.flatMap((victim) => rivals.poolOf(victim));
    return outlook.after({ lose, blind: outlook.oddsOfPicking(pool, Math.min(count, held)) });
  };

  switch (card) {
    case "Halál":
      return victims.length === 0 ? outlook.afterReset() : rid + setback;
    case "Vadász": {
      const mayLeave = ranks.includes("Vadászmester") && held > 0;
      return Math.max(taking(1), mayLeave ? rid + 1 : NEVER) + setback;
    }
    case "Tolvaj":
      return Math.max(rid, taking(1)) + setback;
    case "Zsoldos":
      return Math.max(rid, ...[1, 2, 3].map(taking)) + setback;
    case "Dáma":
    case "Király": {
      const steals = ranks.includes(card === "Dáma" ? "Császárnő" : "Császár");
      if (!steals || held === 0) return rid;
      const worstBlow = Math.max(...victims.map((victim) => rivals.setback("Tolvaj", [victim])));
      return Math.max(rid, taking(1) + CHOOSING + worstBlow);
    }
    case "Mulatság":
      return outlook.after({ lose, draws: 1 }) + setback;
    case "Bolond":
      return rid + 2;
    case "Besúgó": {
      const [one, other] = [at(victims, 0), victims[1]];
      if (other !== undefined) {
        const gives = (from: Seat, to: Seat): number => rivals.setbackByExchange(to, rivals.totalOf(from));
        return rid + gives(one, other) + gives(other, one);
      }
      const guess = Math.round(rivals.totalOf(one));
      const blind = GUESS_ERRORS.map((error) => ({ sum: guess + error, chance: 1 / GUESS_ERRORS.length }));
      return outlook.after({ lose: hand, blind }) + rivals.setbackByExchange(one, total - 1);
    }
    default:
      return rid + setback;
  }
}
