import type { RecordedGame } from "../record/notation.ts";
import type { Store } from "../store/store.ts";
import type { TableHooks } from "./hooks.ts";
import { AbsenceQueries } from "./queries/absences.ts";
import { ClockQueries } from "./queries/clock-readings.ts";
import { LogQueries } from "./queries/log.ts";
import { RulesetQueries } from "./queries/rulesets.ts";
import { TableQueries } from "./queries/tables.ts";

export function tableQueries({ db }: Store) {
  return {
    tables: new TableQueries(db),
    log: new LogQueries(db),
    rulesets: new RulesetQueries(db),
    absences: new AbsenceQueries(db),
    clock: new ClockQueries(db),
  };
}

/** What table code works with. It knows games and features only as they are handed in here. */
export interface TableStore extends Store, ReturnType<typeof tableQueries> {
  games: Readonly<Record<string, RecordedGame>>;
  hooks: readonly TableHooks[];
  /** A fresh secret, for a table's dice or a shuffle. */
  newSeed(): string;
}
