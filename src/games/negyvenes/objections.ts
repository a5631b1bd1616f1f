import type { Seat } from "../../engine/rules.ts";
import { at } from "../../lib/lists.ts";
import { kindOf } from "./effects.ts";
import { type Action, type CardPick, type Choice, isChoice, isReply, locate, type Move, writePick } from "./moves.ts";
import { fits, isMeantFor } from "./questions.ts";
import { type Aim, type Card, FORTY, type Limit, NAMED, type Rank, type RankEntry } from "./ruleset.ts";
import { teammatesOf } from "./teams.ts";
import { limitOf, ranksOf, type SeatView } from "./view.ts";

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
    | "drawLimit"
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
    | "noEffect"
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

function missing(cards: readonly Card[], picks: CardPick[], code: "notHeld" | "notOffered"): Objection | null {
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

  const { catalogue } = view;
  const callsOutOfTurn = move.type === "forty" && catalogue.rankAmong(me.ranks, (rank) => rank.callsOutOfTurn);
  if (view.turn !== seat && !callsOutOfTurn) {
    // Only a ruling says that using one of the community's own ranks takes an action, and so must wait for the turn.
    const byRuling = move.type === "use" && catalogue.rank(move.rank).word && !cannotUse(view, move.rank);
    return { code: "notYourTurn", seat: view.turn, ...(byRuling && { basis: "ruling" }) };
  }
  if (move.type === "spy") {
    const tooLate = me.hasActed || me.spyingOn !== null;
    return (
      missingRank(view, ({ spies }) => spies) ??
      (tooLate ? { code: "spyTooLate" } : badTargets(view, "another", [move.target]))
    );
  }
  if (me.poisoned && move.type !== "pass") return { code: "poisoned" };
  return objectionToAction(view, move);
}

/** Unless the viewer has a rank that passes the test, names the first one that would. */
function missingRank(view: SeatView, allows: (rank: RankEntry) => unknown): Objection | null {
  const { catalogue } = view;
  if (catalogue.rankAmong(ranksOf(view), allows)) return null;
  return { code: "needsRank", card: catalogue.rankAmong(catalogue.ranks, allows) };
}

function cannotUse({ players, own }: SeatView, rank: Rank): Objection | null {
  const { ranks, spent } = at(players, own.seat);
  if (!ranks.includes(rank)) return { code: "needsRank", card: rank };
  return spent.includes(rank) ? { code: "rankSpent", card: rank } : null;
}

/** `never` is the objection to a number that no rank would allow. */
function beyondLimit(view: SeatView, limit: Limit, count: number, never: Objection): Objection | null {
  if (count <= limitOf(view, limit)) return null;
  const lacking = missingRank(view, ({ limits }) => (limits?.[limit] ?? 0) >= count);
  return lacking?.card ? lacking : never;
}

const shortOf = ({ length }: readonly Card[], needed: number): Objection | null =>
  length < needed ? { code: "deckTooSmall", count: length } : null;

function objectionToAction(view: SeatView, action: Action): Objection | null {
  const { seat, hand, deck, total } = view.own;
  switch (action.type) {
    case "draw": {
      const most = limitOf(view, "draw");
      const never: Objection = most > 2 ? { code: "drawLimit", count: most } : { code: "drawCount" };
      if (action.count < 1) return never;
      return beyondLimit(view, "draw", action.count, never) ?? shortOf(deck, action.count);
    }
    case "swap": {
      const { cards, extra } = action;
      const most = limitOf(view, "swap");
      if (cards.length < 1 || cards.length > most) return { code: "swapCount", count: most };
      return (
        beyondLimit(view, "swapExtra", extra, { code: "swapExtra" }) ??
        missing(hand, cards, "notHeld") ??
        shortOf(deck, cards.length + extra)
      );
    }
    case "play": {
      const { name: card, effect, answer } = view.catalogue.card(action.pick.card);
      if (!effect) return { code: answer ? "onlyAnswer" : "notPlayable", card };
      return missing(hand, [action.pick], "notHeld") ?? badTargets(view, effect.aim, action.targets);
    }
    case "use": {
      const { name: card, effect } = view.catalogue.rank(action.rank);
      if (!effect) return { code: "noEffect", card };
      return cannotUse(view, card) ?? badTargets(view, effect.aim, action.targets);
    }
    case "takeBack": {
      const obstacle =
        missingRank(
          view,
          ({ takesBackFrom: from }) => from === "anyone" || (from === "self" && action.from === seat),
        ) ?? badTargets(view, "anyone", [action.from]);
      if (obstacle) return obstacle;
      if (at(view.players, action.from).pile.length === 0) return { code: "pileEmpty", seat: action.from };
      return view.tookBack ? { code: "oneTakeBack", basis: "house" } : null;
    }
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

function badTargets(view: SeatView, aim: Aim, targets: Seat[]): Objection | null {
  const { seat } = view.own;
  const barred = aim === "another" ? [seat] : aim === "opponent" ? [seat, ...teammatesOf(view.teams, seat)] : [];
  const allowed = new Set(targets.filter((target) => view.players[target] && !barred.includes(target)));
  if (targets.length !== NAMED[aim] || allowed.size !== targets.length) return { code: `aim.${aim}` };
  const gone = targets.find((target) => at(view.players, target).resigned);
  return gone === undefined ? null : { code: "targetResigned", seat: gone };
}

/** An answer that the viewer holds, and that only a ruling keeps from counting. */
function isRuledOut({ catalogue, own, lastPlayed }: SeatView, card: Card): boolean {
  const { answer } = catalogue.card(card);
  if (!answer || !own.hand.includes(card)) return false;
  const isGeneral = !Array.isArray(answer.to);
  if (own.question) return isGeneral || (answer.ruledOut ?? []).includes(own.question.source);
  const aim = lastPlayed.card && lastPlayed.seat !== own.seat && catalogue.card(lastPlayed.card).effect?.aim;
  return isGeneral && aim === "nobody";
}

function objectionToChoice(view: SeatView, choice: Choice): Objection | null {
  const { question, hand } = view.own;
  const card = isReply(choice) ? choice.cards[0]?.card : undefined;
  const ruledOut = choice.type === "answer" && card !== undefined && isRuledOut(view, card);
  if (!question) {
    if (ruledOut) return { code: "badAnswer", card, basis: "ruling" };
    return view.asked ? { code: "actionPending", seat: view.asked.seat } : { code: "notAsked" };
  }
  if (!isReply(choice)) return null;
  const kind = kindOf(question.type);
  if (!isMeantFor(kind, question, choice) || !fits(kind, choice)) return { code: "notAsked" };
  const offer = question.offers.find(({ seats }) => seats.join() === choice.seats.join());
  if (!offer) return { code: "notOffered", card: card ?? question.source };
  if (kind.cards !== "oneHeld") return missing(offer.cards, choice.cards, "notOffered");
  if (card !== undefined && offer.cards.includes(card)) return missing(hand, choice.cards, "notHeld");
  return { code: "badAnswer", card, ...(ruledOut && { basis: "ruling" }) };
}
