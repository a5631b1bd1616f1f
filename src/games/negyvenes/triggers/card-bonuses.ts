import { NEVER } from "../computer/position.ts";
import { offeredBy } from "../questions.ts";
import type { Trigger } from "./trigger.ts";

/** In turns: choosing the card to steal, over a blind pick. */
const WORTH_OF_CHOOSING = 0.5;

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
    taking(1) + WORTH_OF_CHOOSING + Math.max(...victims.map((victim) => rivals.setbackByOneCard(victim))),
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

/** After a look, its owner may steal a blind pick from one of the hands seen. */
export const stealSeenBlind: Trigger = {
  ...stealSeen,
  afterLook({ play, seat, rank }, targets) {
    const offers = targets.flatMap((target) =>
      play.player(target).hand.length > 0 ? [{ seats: [target], cards: [] }] : [],
    );
    const reply = offers.length > 0 && play.ask({ type: "takeBlind", seat, source: rank, from: seat, offers });
    if (!reply) return;
    const stolen = play.steal(seat, reply.seats, (victim) => play.blindPicks(victim, 1, "lapelhúzás"));
    play.shareOut(seat, stolen, []);
  },
  weigh: (position, estimate) => (stealSeen.weigh?.(position, estimate) ?? NEVER) - WORTH_OF_CHOOSING,
  asks: {
    type: "takeBlind",
    word: "elvesz",
    example: "-> Anna",
    cards: "blind",
    seats: 1,
    change: () => ({}),
    score({ outlook, rivals }, _, reply, plain) {
      const victim = reply?.seats[0];
      if (victim === undefined) return plain;
      if (rivals.teammates.includes(victim)) return NEVER;
      return (
        outlook.after({ blind: outlook.oddsOfPicking(rivals.poolOf(victim), 1) }) + rivals.setbackByOneCard(victim)
      );
    },
  },
};

/** On their own turn, its owner may leave the card that they knocked out on the pile, for one more action. */
export const leaveKnockedOut: Trigger = {
  leavesKnockedOut({ play, seat, rank }, card) {
    const offers = [{ seats: [], cards: [card] }];
    if (play.state.turn !== seat || !play.ask({ type: "leave", seat, source: rank, from: seat, offers })) return false;
    play.state.actionsLeft += 1;
    play.announce({ type: "left", seat, card });
    return true;
  },
  weigh: (_, { taking, setback }) => taking(0) + 1 + setback,
  asks: {
    type: "leave",
    word: "otthagy",
    example: "",
    cards: "none",
    seats: 0,
    change: (question, named) => ({ gain: named ? [] : offeredBy(question) }),
    score: (_position, _question, reply, plain) => (reply ? plain + 1 : plain),
  },
};
