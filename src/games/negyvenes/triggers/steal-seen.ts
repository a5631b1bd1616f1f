import { NEVER } from "../computer/position.ts";
import type { Trigger } from "./trigger.ts";

/** In turns: choosing the card to steal, over a blind pick. */
const CHOOSING = 0.5;

/** After a look, its owner may steal one chosen card from one of the hands seen. */
export const stealSeen: Trigger = {
  afterLook({ play, seat, rank }, targets) {
    const offers = targets
      .map((target) => ({ seats: [target], cards: play.catalogue.sorted(play.player(target).hand) }))
      .filter(({ cards }) => cards.length > 0);
    const reply = offers.length > 0 && play.ask({ type: "take", seat, source: rank, from: seat, offers });
    if (!reply) return;
    const stolen = play.steal(seat, reply.seats, (victim) => play.lose(victim, play.remove(victim, reply.cards)));
    play.shareOut(seat, stolen, []);
  },
  weigh: ({ rivals }, { taking, victims }) =>
    taking(1) + CHOOSING + Math.max(...victims.map((victim) => rivals.setbackByOneCard(victim))),
  threat: { losesBlind: 1 },
  asks: {
    type: "take",
    word: "elvesz",
    example: "7 -> Anna",
    cards: "one",
    seats: 1,
    change: (_, named) => ({ gain: named ?? [] }),
    score({ rivals }, _, reply, plain) {
      const victim = reply?.seats[0];
      if (victim === undefined) return plain;
      return rivals.teammates.includes(victim) ? NEVER : plain + rivals.setbackByOneCard(victim);
    },
  },
};
