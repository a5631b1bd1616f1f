import { at, type Seat } from "../../engine/rules.ts";
import { type Aim, EFFECTS } from "./cards/effects.ts";
import { type Card, FORTY, type Rank } from "./catalogue.ts";
import { type Action, type Choice, isChoice, locate, type Move, type Pick, picksOf, writePick } from "./moves.ts";
import { teammatesOf } from "./teams.ts";
import type { SeatView } from "./view.ts";

export interface Objection {
  code:
    | "over"
    | "resigned"
    | "misshapen"
    | "notYourTurn"
    | "actionPending"
    | "notAsked"
    | "poisoned"
    | "drawCount"
    | "swapCount"
    | "swapExtra"
    | "deckTooSmall"
    | "notHeld"
    | "notPlayable"
    | "onlyAnswer"
    | `aim.${Aim}`
    | "targetResigned"
    | "needsRank"
    | "rankSpent"
    | "pileEmpty"
    | "oneTakeBack"
    | "notForty"
    | "notTeammates"
    | "spyTooLate"
    | "badAnswer"
    | "notOffered";
  /** Set when the move breaks only a ruling or a house rule, not the community's text. */
  basis?: "ruling" | "house";
  seat?: Seat;
  card?: string;
  count?: number;
}

function missing(cards: readonly Card[], picks: Pick[], code: "notHeld" | "notOffered"): Objection | null {
  const found = locate(cards, picks);
  return Array.isArray(found) ? null : { code, card: writePick(found) };
}

/** Judges a move from its maker's view alone, so that no error can tell them a secret. */
export function objectionTo(view: SeatView, move: Move): Objection | null {
  const { seat } = view.own;
  const me = at(view.players, seat);
  if (view.result) {
    const byHouseRule = ["stalled", "teamFell", "dealLimit"].includes(view.result.ending);
    return byHouseRule ? { code: "over", basis: "house" } : { code: "over" };
  }
  if (move.type === "misshapen") return { code: "misshapen", card: move.example };
  if (move.type === "deal") return view.phase === "dealDue" ? null : { code: "notAsked" };
  if (view.phase === "dealDue") return { code: "notAsked" };
  if (me.resigned) return { code: "resigned" };
  if (isChoice(move)) return objectionToChoice(view, move);
  if (move.type === "resignLater") {
    if (me.leaving) return { code: "resigned" };
    return view.asked ? null : { code: "notAsked" };
  }
  if (view.asked) return { code: "actionPending", seat: view.asked.seat };
  if (move.type === "resign") return null;

  const callsAsBard = move.type === "forty" && me.ranks.includes("Bárd");
  if (view.turn !== seat && !callsAsBard) {
    // That these two take an action is a ruling.
    const isOwnPlague =
      (move.type === "koponya" || move.type === "pestis") &&
      !lacks(view, move.type === "pestis" ? "Pestis" : "Koponya");
    return { code: "notYourTurn", seat: view.turn, ...(isOwnPlague && { basis: "ruling" }) };
  }
  if (move.type === "spy") {
    const tooLate = me.hasActed || me.spyingOn !== null;
    return lacks(view, "Kémszem") ?? (tooLate ? { code: "spyTooLate" } : badTargets(view, "another", [move.target]));
  }
  if (me.poisoned && move.type !== "pass") return { code: "poisoned" };
  return objectionToAction(view, move);
}

export function swapLimit(view: SeatView): number {
  return lacks(view, "Kereskedő") ? 2 : 3;
}

function lacks(view: SeatView, rank: Rank): Objection | null {
  const { ranks, spent } = at(view.players, view.own.seat);
  if (!ranks.includes(rank)) return { code: "needsRank", card: rank };
  return spent.includes(rank) ? { code: "rankSpent", card: rank } : null;
}

function objectionToAction(view: SeatView, action: Action): Objection | null {
  const { seat, hand, deck, total } = view.own;
  const shortOf = (needed: number): Objection | null =>
    deck.length < needed ? { code: "deckTooSmall", count: deck.length } : null;
  switch (action.type) {
    case "draw":
      if (action.count !== 1 && action.count !== 2) return { code: "drawCount" };
      return (action.count === 2 ? lacks(view, "Kincstárnok") : null) ?? shortOf(action.count);
    case "swap": {
      const count = action.cards.length;
      if (count < 1 || count > swapLimit(view)) return { code: "swapCount", count: swapLimit(view) };
      if (action.extra !== 0 && action.extra !== 1) return { code: "swapExtra" };
      const extra = action.extra === 1 ? lacks(view, "Uzsorás") : null;
      return extra ?? missing(hand, action.cards, "notHeld") ?? shortOf(count + action.extra);
    }
    case "play": {
      const { card } = action.pick;
      const effect = EFFECTS[card];
      if (!effect) return { code: card === "Tükör" || card === "Élet" ? "onlyAnswer" : "notPlayable", card };
      return missing(hand, [action.pick], "notHeld") ?? badTargets(view, effect.aim, action.targets);
    }
    case "takeBack": {
      const noRank = lacks(view, "Varázsló") && lacks(view, action.from === seat ? "Gyógyító" : "Varázsló");
      const obstacle = noRank ?? badTargets(view, "anyone", [action.from]);
      if (obstacle) return obstacle;
      if (at(view.players, action.from).pile.length === 0) return { code: "pileEmpty", seat: action.from };
      return view.tookBack ? { code: "oneTakeBack", basis: "house" } : null;
    }
    case "koponya":
      return lacks(view, "Koponya") ?? badTargets(view, "another", [action.target]);
    case "pestis":
      return lacks(view, "Pestis");
    case "forty": {
      const teammates = teammatesOf(view.teams, seat);
      if (teammates.filter((mate) => action.with.includes(mate)).length !== action.with.length)
        return { code: "notTeammates" };
      return view.teams.length === 0 && total !== FORTY ? { code: "notForty", count: total } : null;
    }
    case "pass":
      return null;
  }
}

const NAMED: Record<Aim, number> = { another: 1, anyone: 1, opponent: 1, pair: 2, everyoneElse: 0, nobody: 0 };

function badTargets(view: SeatView, aim: Aim, targets: Seat[]): Objection | null {
  const { seat } = view.own;
  const barred = aim === "another" ? [seat] : aim === "opponent" ? [seat, ...teammatesOf(view.teams, seat)] : [];
  const allowed = new Set(targets.filter((target) => view.players[target] && !barred.includes(target)));
  if (targets.length !== NAMED[aim] || allowed.size !== targets.length) return { code: `aim.${aim}` };
  const gone = targets.find((target) => at(view.players, target).resigned);
  return gone === undefined ? null : { code: "targetResigned", seat: gone };
}

function objectionToChoice(view: SeatView, choice: Choice): Objection | null {
  const { question, hand } = view.own;
  if (!question && choice.type === "answer" && choice.pick.card === "Tükör" && hand.includes("Tükör")) {
    const { seat, card } = view.lastPlayed;
    if (card && seat !== view.own.seat && EFFECTS[card]?.aim === "nobody")
      return { code: "badAnswer", card: "Tükör", basis: "ruling" };
  }
  if (!question) return view.asked ? { code: "actionPending", seat: view.asked.seat } : { code: "notAsked" };
  if (choice.type === "decline" || (choice.type === "leave" && question.type === "leave")) return null;
  if (choice.type === "answer" && question.type === "answer") {
    const { card } = choice.pick;
    if (question.allowed.includes(card)) return missing(hand, [choice.pick], "notHeld");
    const byRuling = card === "Tükör" || (card === "Élet" && question.threat === "Kaszás");
    return byRuling && hand.includes(card) ? { code: "badAnswer", card, basis: "ruling" } : { code: "badAnswer", card };
  }
  if ((choice.type === "keep" || choice.type === "koldus") && question.type === choice.type) {
    return missing(question.cards, [{ card: choice.card }], "notOffered");
  }
  if (choice.type === "discard" && question.type === "discard" && choice.cards.length > 0) {
    return missing(question.cards, picksOf(choice.cards), "notOffered");
  }
  if (choice.type === "take" && question.type === "take") {
    const seen = question.hands.find(({ seat }) => seat === choice.from);
    return missing(seen?.cards ?? [], [{ card: choice.card }], "notOffered");
  }
  if (choice.type === "vandor" && question.type === "vandor" && choice.thief === question.thief) {
    return question.victims.includes(choice.victim) ? null : { code: "notOffered", card: "Vándor" };
  }
  return { code: "notAsked" };
}
