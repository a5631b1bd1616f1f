import type { Card, CardEntry, Rank, RankEntry, Ruleset, StepEntry, Switch } from "./ruleset.ts";

/** What a switch changes. `card` and `rank` give an entry as it is with the switch on, if it differs. */
interface SwitchEffect {
  card?(entry: CardEntry): CardEntry | undefined;
  rank?(entry: RankEntry): RankEntry | undefined;
  /** Cards whose entry stays as it is, though they play otherwise. */
  touches?(entry: CardEntry, ruleset: Ruleset): boolean;
}

const SWITCH_EFFECTS: Record<Switch, SwitchEffect> = {
  "pap-saját": {
    rank: (entry) => entry.pair && { ...entry, pair: { ...entry.pair, for: "owner" } },
  },
  "élet-kaszás": {
    card({ answer, ...entry }) {
      if (!answer?.ruledOut || !Array.isArray(answer.to)) return undefined;
      return { ...entry, answer: { does: answer.does, to: [...answer.to, ...answer.ruledOut] } };
    },
    touches: ({ name }, { cards }) => cards.some(({ answer }) => answer?.ruledOut?.includes(name)),
  },
  "császár-vakon": {
    rank: ({ trigger, ...entry }) =>
      trigger?.does === "stealSeen" ? { ...entry, trigger: { ...trigger, does: "stealSeenBlind" } } : undefined,
  },
  "orgyilkos-mindent": {
    card({ effect, ...entry }) {
      if (!effect?.steps.some((step) => step.do === "keepOnlyNumbers")) return undefined;
      const steps = effect.steps.map(
        (step): StepEntry => (step.do === "keepOnlyNumbers" ? { ...step, do: "keepOnlyBaseNumbers" } : step),
      );
      return { ...entry, effect: { ...effect, steps } };
    },
    touches: ({ effect, answer, inBaseDeck }) => !effect && !answer && !inBaseDeck,
  },
  "tükör-célzott": {
    card: ({ answer, ...entry }) =>
      answer?.to === "everyCard" ? { ...entry, answer: { ...answer, to: "namedTargets" } } : undefined,
    touches: ({ effect }) => effect?.aim === "everyoneElse",
  },
};

/** The entries as they play under the ruleset's switches. */
export function switchedEntries({ switches = [], cards, ranks }: Ruleset): Pick<Ruleset, "cards" | "ranks"> {
  const changes = switches.map((name) => SWITCH_EFFECTS[name]);
  return {
    cards: cards.map((card) => changes.reduce((entry, change) => change.card?.(entry) ?? entry, card)),
    ranks: ranks.map((rank) => changes.reduce((entry, change) => change.rank?.(entry) ?? entry, rank)),
  };
}

/** The cards and ranks whose own entry a switch changes. With none of them in a game, it changes nothing there. */
export function changedBy(name: Switch, { cards, ranks }: Ruleset): (Card | Rank)[] {
  const change = SWITCH_EFFECTS[name];
  return [...cards.filter((card) => change.card?.(card)), ...ranks.filter((rank) => change.rank?.(rank))].map(
    (entry) => entry.name,
  );
}

/** The switches that are on and bear on one card or rank. */
export function switchesOn(ruleset: Ruleset, name: Card | Rank): Switch[] {
  const card = ruleset.cards.find((entry) => entry.name === name);
  return (ruleset.switches ?? []).filter(
    (on) => changedBy(on, ruleset).includes(name) || (card && SWITCH_EFFECTS[on].touches?.(card, ruleset)),
  );
}
