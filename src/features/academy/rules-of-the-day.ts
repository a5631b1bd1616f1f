import { houseRulesOf, withHouseRules } from "../../games/negyvenes/house-rules.ts";
import { type Ruleset, STANDARD_RULESET, SWITCHES } from "../../games/negyvenes/ruleset.ts";
import { type Phrase, phrase } from "../../lib/text/phrase.ts";
import type { RecordedGame } from "../../record/notation.ts";
import { clockTime } from "../../record/times.ts";
import { gameOf, rulesAt } from "../../tables/rules.ts";
import type { Table } from "../../tables/schema.ts";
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

/** What a server knows of the game that a record tells. */
interface Origin {
  guildId: string;
  table?: Table;
  /** The time of its first roll. */
  startedAt?: number;
}

/**
 * Says where a record's house rules are not those of its day: its table's, or else the server's when it was rolled.
 * A record whose day is unknown gets a warning only if its rules never were the server's.
 */
export function notesOnRules(
  store: TableStore,
  { game, ruleset }: { game: RecordedGame; ruleset: unknown },
  { guildId, table, startedAt }: Origin,
): Phrase[] {
  const differencesFrom = (other: unknown): Phrase[] => game.format.houseRules?.differences(ruleset, other) ?? [];
  if (table && gameOf(store, table) === game) {
    const differences = differencesFrom(rulesAt(store, table).ruleset);
    return differences.length > 0 ? [phrase("academy.differs.ofTable", { number: table.number, differences })] : [];
  }
  const periods = rulesOverTime(store, guildId).map(({ ruleset: held, until }) => ({
    until,
    differences: differencesFrom(held),
  }));
  if (startedAt !== undefined) {
    const { differences = [] } = periods.findLast(({ until }) => until > startedAt) ?? {};
    return differences.length > 0 ? [phrase("academy.differs.ofDay", { time: clockTime(startedAt), differences })] : [];
  }
  const { differences = [] } = periods[0] ?? {};
  if (differences.length === 0) return [];
  const held = periods.find((period) => period.differences.length === 0);
  return held
    ? [phrase("academy.differs.earlier", { time: clockTime(held.until), differences })]
    : [phrase("academy.differs.heading", { differences })];
}
