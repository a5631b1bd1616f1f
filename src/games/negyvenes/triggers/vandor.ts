import { at } from "../../../lib/lists.ts";
import { NEVER } from "../computer/position.ts";
import { COST_OF_SPENDING_RANK, type Trigger } from "./trigger.ts";

/** Its owner names a victim of someone else's steal, and gets a blind pick of the cards taken from them. */
export const interceptSteal: Trigger = {
  onceADeal: true,
  duringSteal({ play, seat, rank }, thief, held) {
    const offers = [...held].flatMap(([victim, cards]) =>
      cards.length > 0 ? [{ seats: [thief, victim], cards: [] }] : [],
    );
    const reply = offers.length > 0 && play.ask({ type: "vandor", seat, source: rank, from: thief, offers });
    if (!reply) return;
    const victim = at(reply.seats, 1);
    play.player(seat).spent.push(rank);
    play.announce({ type: "intercepted", seat, thief, victim });
    play.give(seat, play.rollOut(held.get(victim) ?? [], 1, thief, "vándor"));
  },
  asks: {
    type: "vandor",
    word: "vándor",
    example: "-> Anna, Béla",
    cards: "none",
    seats: 2,
    namesSender: true,
    change: () => ({}),
    score({ view, outlook, rivals }, { from: thief }, reply, plain) {
      if (!reply) return plain;
      if (rivals.teammates.includes(thief)) return NEVER;
      const blind = outlook.oddsOfPicking(view.catalogue.baseDeck, 1);
      return outlook.after({ blind }) + rivals.setbackByOneCard(thief) / 2 - COST_OF_SPENDING_RANK;
    },
  },
};
