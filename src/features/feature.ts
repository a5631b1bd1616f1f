import type { PersonalData } from "../store/personal-data.ts";
import type { Store } from "../store/store.ts";
import type { TableHooks } from "../tables/hooks.ts";
import type { TableStore } from "../tables/store.ts";

/** All that the rest of the program knows of a feature. Its tables are those of its `schema.ts`. */
export interface Feature {
  /** They become part of the store. */
  queries(base: Store): object;
  hooks?(store: TableStore): TableHooks;
  personalData(store: TableStore): PersonalData;
}
