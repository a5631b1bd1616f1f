import { COST_OF_SPENDING_RANK, type Trigger } from "./trigger.ts";

/** After an action, its owner may take a card that the action put on a pile. */
export const takeDiscarded: Trigger = {
  onceADeal: true,
  afterAction({ play, seat, rank }) {
    if (play.laid.length === 0) return;
    const cards = [...new Set(play.laid.map(({ card }) => card))];
    const reply = play.ask({ type: "koldus", seat, source: rank, from: seat, offers: [{ seats: [], cards }] });
    const laid = play.laid.findLast(({ card }) => card === reply?.cards[0]?.card);
    if (!laid) return;
    play.player(seat).spent.push(rank);
    play.takeFromPile(seat, laid.card, laid.seat, rank);
  },
  asks: {
    type: "koldus",
    word: "koldus",
    example: "7",
    cards: "one",
    seats: 0,
    change: (_, named) => ({ gain: named ?? [] }),
    score: (_position, _question, reply, plain) => (reply ? plain - COST_OF_SPENDING_RANK : plain),
  },
};
