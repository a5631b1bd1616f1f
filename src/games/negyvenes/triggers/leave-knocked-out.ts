import { offeredBy } from "../questions.ts";
import type { Trigger } from "./trigger.ts";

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
