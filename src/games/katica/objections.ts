import type { Seat } from "../../engine/rules.ts";
import { at, copiesIn } from "../../lib/lists.ts";
import { exposedKinds } from "./layout.ts";
import { type CardMove, cutOf, type Move, REACH, STEPS, stepsOf, type Trade, traded } from "./moves.ts";
import { type Card, SIZES, type Size } from "./pieces.ts";
import type { SeatView } from "./view.ts";

export interface Objection {
  code:
    | "over"
    | "resigned"
    | "dealing"
    | "notYourTurn"
    | "choicePending"
    | "notAsked"
    | "notExposed"
    | "notHeld"
    | "outOfReach"
    | "enoughBugs"
    | "steps"
    | "noSuchTuft"
    | "supply"
    | "target";
  seat?: Seat;
  card?: Card;
  bug?: Size;
  tuft?: Size;
  count?: number;
}

/** The objections that rest on a ruling: the leaflet itself does not forbid these moves. */
export const RULINGS: readonly Objection["code"][] = ["notExposed", "enoughBugs", "supply"];

/** Judges a move from its maker's view alone, so that a refusal cannot give a secret away. */
export function objectionTo(view: SeatView, move: Move): Objection | null {
  const { seat, hand } = view.own;
  const me = at(view.players, seat);
  if (view.result) return { code: "over" };
  if (view.dealt === (move.type === "deal")) return { code: "dealing" };
  if (me.resigned) return { code: "resigned" };
  if (move.type === "deal" || move.type === "resign") return null;
  if (view.asked !== null && (view.asked !== seat || move.type !== "return"))
    return { code: "choicePending", seat: view.asked };
  if (move.type === "return") {
    if (view.asked === null) return { code: "notAsked" };
    return exposedKinds(me).includes(move.bug) ? null : { code: "notExposed", bug: move.bug };
  }
  if (view.turn !== seat) return { code: "notYourTurn", seat: view.turn };
  return hand.includes(move.card) ? objectionToEffect(view, move) : { code: "notHeld", card: move.card };
}

function objectionToEffect(view: SeatView, move: CardMove): Objection | null {
  const { seat } = view.own;
  switch (move.type) {
    case "take":
      if (move.place < 1 || move.place > REACH[move.card])
        return { code: "outOfReach", card: move.card, count: REACH[move.card] };
      return at(view.players, seat).bugs.length < view.goal ? null : { code: "enoughBugs", count: view.goal };
    case "grow": {
      const allGrow = move.trades.length > 0 && move.trades.every(({ from, to }) => to > from);
      if (!allGrow || stepsOf(move.trades) > STEPS[move.card])
        return { code: "steps", card: move.card, count: STEPS[move.card] };
      return objectionToTrades(view, seat, move.trades);
    }
    case "cut":
      if (move.target === seat || view.players[move.target]?.resigned !== false) return { code: "target" };
      return objectionToTrades(view, move.target, [cutOf(move.tuft)]);
    case "discard":
      return null;
  }
}

/** Only the sizes that the trades end in must be in the supply. */
function objectionToTrades(view: SeatView, owner: Seat, trades: readonly Trade[]): Objection | null {
  const before = at(view.players, owner).tufts;
  let after = before;
  for (const trade of trades) {
    if (trade.from !== 0 && !after.includes(trade.from)) return { code: "noSuchTuft", seat: owner, tuft: trade.from };
    after = traded(after, [trade]);
  }
  const lacking = SIZES.find((size) => copiesIn(after, size) - copiesIn(before, size) > copiesIn(view.supply, size));
  return lacking ? { code: "supply", tuft: lacking } : null;
}
