import type { Seat } from "../../../engine/rules.ts";
import { at } from "../../../lib/lists.ts";
import type { Catalogue } from "../catalogue.ts";
import type { Card, StepEntry } from "../ruleset.ts";
import { triggersOf } from "../triggers/index.ts";
import { stealAndKeepAll, stealAndKeepAny, stealAndKeepOne } from "./steals.ts";
import { forEachSeat, type Step } from "./step.ts";

export const STEPS: Record<StepEntry["do"], Step> = {
  draw: {
    apply: forEachSeat((play, seat, count) => play.drawAloud(seat, count)),
    forecast: (draws) => ({ draws }),
  },

  discard: {
    apply: forEachSeat((play, seat, count) => play.discard(seat, play.blindPicks(seat, count, "lapdobatás"))),
    forecast: (losesBlind) => ({ losesBlind }),
    inReserve: (count) => Math.floor(count / 3),
  },

  reset: {
    apply: forEachSeat((play, seat) => play.reset(seat)),
    forecast: () => ({ resets: true }),
    inReserve: () => 3,
  },

  jail: {
    apply: forEachSeat((play, seat, count) => {
      play.player(seat).jailed += count;
      play.announce({ type: "jailed", seat, ...(count > 1 && { count }) });
    }),
    forecast: (missesTurns) => ({ missesTurns }),
  },

  poison: {
    apply: forEachSeat((play, seat) => {
      play.player(seat).poisoned = true;
      play.announce({ type: "poisoned", seat });
    }),
    forecast: () => ({ mustPass: true }),
    inReserve: () => 2,
  },

  act: {
    apply: forEachSeat(({ state }, seat, count) => {
      if (state.turn === seat) state.actionsLeft += count;
    }),
    forecast: (actions) => ({ actions }),
    inReserve: (count) => count / 4,
  },

  look: {
    apply({ play, seat, source }, targets) {
      play.look(seat, targets);
      for (const { trigger, holder } of triggersOf(play, seat, source)) trigger.afterLook?.(holder, targets);
    },
    forecast: () => ({}),
    inReserve: () => 0.3,
  },

  knockOut: {
    apply({ play, seat, source }, victims) {
      for (const victim of victims) {
        const cards = play.blindPicks(victim, 1, "lapdobatás");
        play.discard(victim, cards);
        const isLeft = (card: Card): boolean =>
          triggersOf(play, seat, source).some(({ trigger, holder }) => trigger.leavesKnockedOut?.(holder, card));
        for (const card of cards) if (!isLeft(card)) play.takeFromPile(seat, card, victim, source);
      }
    },
    forecast: () => ({ losesBlind: 1, loot: (victims) => [victims] }),
    inReserve: () => 0.5,
  },

  exchange: {
    apply({ play }, targets) {
      const [one, other] = [at(targets, 0), at(targets, 1)];
      if (one === other) return;
      play.announce({ type: "exchanged", targets });
      const emptied = (seat: Seat): Card[] => play.lose(seat, play.player(seat).hand.splice(0));
      const [fromOne, fromOther] = [emptied(one), emptied(other)];
      play.give(one, fromOther);
      play.give(other, fromOne);
    },
    forecast: () => ({ exchanges: true }),
  },

  keepOnlyNumbers: discardingAll((catalogue, card) => !catalogue.isNumber(card)),
  keepOnlyBaseNumbers: discardingAll((catalogue, card) => !catalogue.isNumber(card) || !catalogue.inBaseDeck(card)),

  steal: stealAndKeepAll,
  stealAndKeepOne,
  stealAndKeepAny,
};

function discardingAll(loses: (catalogue: Catalogue, card: Card) => boolean): Step {
  return {
    apply: forEachSeat((play, seat) => play.discardAll(seat, (card) => loses(play.catalogue, card))),
    forecast: () => ({ loses }),
  };
}
