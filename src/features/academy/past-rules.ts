import { houseRulesOf, withHouseRules } from "../../games/negyvenes/house-rules.ts";
import { type Ruleset, STANDARD_RULESET, SWITCHES } from "../../games/negyvenes/ruleset.ts";
import type { TableStore } from "../../tables/store.ts";

interface Period {
  ruleset: Ruleset;
  /** When a switch ended it; infinite for today's. */
  until: number;
}

/**
 * A server's rules over time, newest first, found by undoing each switch in the referees' log. Inventions are today's
 * throughout, for one that has been used never changes.
 */
export function rulesOverTime(store: TableStore, guildId: string): Period[] {
  let ruleset = store.academy.ruleset(guildId) ?? STANDARD_RULESET;
  const periods = [{ ruleset, until: Number.POSITIVE_INFINITY }];
  for (const { facts, at } of store.log.interventions(guildId, { action: "academy rules" }, Number.MAX_SAFE_INTEGER)) {
    const [switched, house] = [facts[0], houseRulesOf(ruleset)];
    const switches = SWITCHES.filter((each) =>
      each === switched?.values?.rule ? switched.key === "academy.logged.ruleOff" : house.switches.includes(each),
    );
    ruleset = withHouseRules(ruleset, { ...house, switches });
    periods.push({ ruleset, until: at });
  }
  return periods;
}
