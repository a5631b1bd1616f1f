import { at, type Seat } from "../../../engine/rules.ts";
import { type Card, inCatalogueOrder, isNumber } from "../catalogue.ts";
import { picksOf, separate } from "../moves.ts";
import type { Play } from "../play.ts";
import { royalLook } from "../ranks/royal-look.ts";
import { shareOut, stealBlind } from "./steal.ts";

/** The first four are named by the player. */
export type Aim = "another" | "anyone" | "opponent" | "pair" | "everyoneElse" | "nobody";

export interface Effect {
  aim: Aim;
  /** The card that answers it, besides Tükör. */
  answer?: Card;
  apply(play: Play, seat: Seat, targets: Seat[]): void;
}

const onTarget =
  (apply: (play: Play, seat: Seat, target: Seat) => void): Effect["apply"] =>
  (play, seat, targets) =>
    apply(play, seat, at(targets, 0));

/** A card with no entry cannot be played. */
export const EFFECTS: Partial<Record<Card, Effect>> = {
  Vadász: {
    aim: "another",
    apply: onTarget((play, seat, victim) => {
      const cards = play.blindPicks(victim, 1, "lapdobatás");
      play.discard(victim, cards);
      const [card] = cards;
      if (!card) return;
      const mayLeave = play.has(seat, "Vadászmester") && play.state.turn === seat;
      if (mayLeave && play.ask({ type: "leave", seat, card }).type === "leave") {
        play.state.actionsLeft += 1;
        play.announce({ type: "left", seat, card });
      } else play.takeFromPile(seat, card, victim, "Vadász");
    }),
  },
  Dáma: { aim: "another", apply: (play, seat, targets) => royalLook(play, seat, targets, "Császárnő") },
  Király: { aim: "everyoneElse", apply: (play, seat, targets) => royalLook(play, seat, targets, "Császár") },
  Halál: { aim: "anyone", answer: "Élet", apply: onTarget((play, _, victim) => play.reset(victim)) },
  Mulatság: {
    aim: "nobody",
    apply(play, seat) {
      for (const guest of play.from(seat)) play.drawAloud(guest, 1);
    },
  },
  Börtön: {
    aim: "another",
    apply: onTarget((play, _, victim) => {
      play.player(victim).jailed += 1;
      play.announce({ type: "jailed", seat: victim });
    }),
  },
  Tolvaj: {
    aim: "everyoneElse",
    apply(play, seat, victims) {
      const cards = stealBlind(play, seat, victims, 1);
      if (cards.length === 0) return;
      const choice = play.ask({ type: "keep", seat, cards });
      const { picked, rest } = separate(cards, picksOf(choice.type === "keep" ? [choice.card] : []));
      shareOut(play, seat, picked, inCatalogueOrder(rest));
    },
  },
  Kaszás: { aim: "opponent", apply: onTarget((play, _, victim) => play.reset(victim)) },
  Bolond: {
    aim: "nobody",
    apply(play) {
      play.state.actionsLeft += 2;
    },
  },
  Harcos: {
    aim: "another",
    answer: "Harcos",
    apply: onTarget((play, _, victim) => play.discard(victim, play.blindPicks(victim, 3, "lapdobatás"))),
  },
  Zsoldos: {
    aim: "another",
    answer: "Zsoldos",
    apply(play, seat, victims) {
      const cards = stealBlind(play, seat, victims, 3);
      if (cards.length === 0) return;
      const choice = play.ask({ type: "discard", seat, cards });
      const { picked, rest } = separate(cards, picksOf(choice.type === "discard" ? choice.cards : []));
      shareOut(play, seat, rest, picked);
    },
  },
  Besúgó: {
    aim: "pair",
    apply(play, _, targets) {
      const [one, other] = [at(targets, 0), at(targets, 1)];
      if (one === other) return;
      play.announce({ type: "exchanged", targets });
      const emptied = (seat: Seat): Card[] => play.lose(seat, play.player(seat).hand.splice(0));
      const [fromOne, fromOther] = [emptied(one), emptied(other)];
      play.give(one, fromOther);
      play.give(other, fromOne);
    },
  },
  Orgyilkos: {
    aim: "everyoneElse",
    apply(play, _, victims) {
      for (const victim of victims) play.discardAll(victim, (card) => !isNumber(card));
    },
  },
  Méreg: {
    aim: "another",
    apply: onTarget((play, _, victim) => {
      play.player(victim).poisoned = true;
      play.announce({ type: "poisoned", seat: victim });
    }),
  },
};
