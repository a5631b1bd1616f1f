import type { Card, CardEntry, Rank, RankEntry, Ruleset, Switch } from "./ruleset.ts";
import { SWITCHES } from "./ruleset.ts";

/** What a community adds to the standard rules. */
export interface HouseRules {
  switches: Switch[];
  cards: CardEntry[];
  ranks: RankEntry[];
}

export function houseRulesOf({ switches = [], cards, ranks }: Ruleset): HouseRules {
  return { switches, cards: cards.filter(({ invented }) => invented), ranks: ranks.filter(({ invented }) => invented) };
}

/** `base` with these house rules in place of any that it had. */
export function withHouseRules(base: Ruleset, { switches, cards, ranks }: HouseRules): Ruleset {
  if ([switches, cards, ranks, ...Object.values(houseRulesOf(base))].every(({ length }) => length === 0)) return base;
  return {
    baseDeckPrice: base.baseDeckPrice,
    cards: [...base.cards.filter(({ invented }) => !invented), ...cards],
    ranks: [...base.ranks.filter(({ invented }) => !invented), ...ranks],
    ...(switches.length > 0 && { switches: SWITCHES.filter((name) => switches.includes(name)) }),
  };
}

/** The house rules that a game with these cards and ranks needs. A rank needs the card that it counts otherwise. */
export function houseRulesFor(ruleset: Ruleset, names: readonly (Card | Rank)[]): HouseRules {
  const { switches, cards, ranks } = houseRulesOf(ruleset);
  const inPlay = ranks.filter(({ name }) => names.includes(name));
  const isNamed = ({ name }: CardEntry): boolean =>
    names.includes(name) || inPlay.some(({ bonus }) => bonus?.card === name);
  return { switches, cards: cards.filter(isNamed), ranks: inPlay };
}
