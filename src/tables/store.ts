import type { RecordedGame } from "../record/notation.ts";
import type { PersonalData } from "../store/personal-data.ts";
import type { Store } from "../store/store.ts";
import type { TableHooks } from "./hooks.ts";
import type { Lifecycle } from "./lifecycle.ts";
import { AbsenceQueries } from "./queries/absences.ts";
import { ClockQueries } from "./queries/clock-readings.ts";
import { LogQueries } from "./queries/log.ts";
import { RulesetQueries } from "./queries/rulesets.ts";
import { TableQueries } from "./queries/tables.ts";
import type { Table } from "./schema.ts";

export function tableQueries({ db }: Store) {
  return {
    tables: new TableQueries(db),
    log: new LogQueries(db),
    rulesets: new RulesetQueries(db),
    absences: new AbsenceQueries(db),
    clock: new ClockQueries(db),
  };
}

/**
 * The database. Table code knows games and features only as they are handed in here. Each feature adds its queries
 * to this type, in its own `store.ts`.
 */
export interface TableStore extends Store, ReturnType<typeof tableQueries> {
  games: Readonly<Record<string, RecordedGame>>;
  hooks: readonly TableHooks[];
  personalData: readonly PersonalData[];
  lifecycles: Readonly<Record<Table["mode"], Lifecycle<TableStore>>>;
  /** A fresh secret, for a table's dice or a shuffle. */
  newSeed(): string;
}
