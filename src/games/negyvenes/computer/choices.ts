import { at } from "../../../engine/rules.ts";
import { BASE_DECK, isNumber } from "../catalogue.ts";
import type { Move, Question } from "../moves.ts";
import { without } from "./outlook.ts";
import { NEVER, type Position } from "./position.ts";
import { POISON } from "./rivals.ts";

/** In turns: what Koldus or Vándor must gain, to be used up now. */
const ONCE_A_DEAL = 0.75;
/** In turns: a hand that an opponent chose to hand over is taken to be this much worse. */
const UNWANTED_HAND = 3;

/** Scores a reply to `question`, declining included, on the same scale as an action. */
export function scoreChoice(position: Position, question: Question, reply: Move): number {
  const { outlook, rivals } = position;
  switch (reply.type) {
    case "answer": {
      if (question.type !== "answer") return NEVER;
      const rid = outlook.after({ lose: [reply.pick.card] });
      if (reply.pick.card === "Élet") return rid;
      if (rivals.teammates.includes(question.from)) return NEVER;
      return rid + rivals.setback(question.threat, [question.from]);
    }
    case "leave":
      return outlook.after({}) + 1;
    case "keep":
      return outlook.after({ gain: [reply.card] });
    case "discard":
      return question.type === "discard" ? outlook.after({ gain: without(question.cards, reply.cards) }) : NEVER;
    case "take":
      if (rivals.teammates.includes(reply.from)) return NEVER;
      return outlook.after({ gain: [reply.card] }) + rivals.setback("Tolvaj", [reply.from]);
    case "koldus":
      return outlook.after({ gain: [reply.card] }) - ONCE_A_DEAL;
    case "vandor": {
      if (rivals.teammates.includes(reply.thief)) return NEVER;
      const blind = outlook.oddsOfPicking(BASE_DECK, 1);
      return outlook.after({ blind }) + rivals.setback("Tolvaj", [reply.thief]) / 2 - ONCE_A_DEAL;
    }
    default:
      return scoreDeclining(position, question);
  }
}

function scoreDeclining(position: Position, question: Question): number {
  const { outlook } = position;
  if (question.type === "answer") return scoreSuffering(position, question);
  if (question.type === "leave") return outlook.after({ gain: [question.card] });
  return outlook.after({ gain: question.type === "discard" ? question.cards : [] });
}

function scoreSuffering({ view, outlook }: Position, { threat, from }: Question & { type: "answer" }): number {
  const unharmed = outlook.after({});
  switch (threat) {
    case "Halál":
    case "Kaszás":
    case "Koponya":
    case "Pestis":
      return outlook.afterReset();
    case "Harcos":
    case "Zsoldos":
      return outlook.afterLosingBlind(3);
    case "Vadász":
    case "Tolvaj":
      return outlook.afterLosingBlind(1);
    case "Dáma":
    case "Király": {
      const steals = at(view.players, from).ranks.includes(threat === "Dáma" ? "Császárnő" : "Császár");
      return steals ? outlook.afterLosingBlind(1) : unharmed;
    }
    case "Orgyilkos":
      return outlook.after({ lose: view.own.hand.filter((card) => !isNumber(card)) });
    case "Börtön":
      return unharmed - 1;
    case "Méreg":
      return unharmed - POISON;
    case "Besúgó":
      return unharmed - UNWANTED_HAND;
    default:
      return unharmed;
  }
}
