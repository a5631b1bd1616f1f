import { newSeed } from "./engine/dice.ts";
import type { Feature } from "./features/feature.ts";
import { FEATURES } from "./features.ts";
import { GAMES } from "./games/index.ts";
import type { PersonalData } from "./store/personal-data.ts";
import { Store } from "./store/store.ts";
import { botLifecycle } from "./tables/bot-lifecycle.ts";
import { byHandLifecycle } from "./tables/by-hand/lifecycle.ts";
import type { TableHooks } from "./tables/hooks.ts";
import { corePersonalData } from "./tables/personal-data.ts";
import { type TableStore, tableQueries } from "./tables/store.ts";

// The half of `app.ts` that knows no Discord, for worker threads and the command line.

export interface StoreOptions {
  now?: () => number;
  newSeed?: () => string;
}

type QueriesOf<List> = List extends readonly [infer First extends Feature, ...infer Rest]
  ? ReturnType<First["queries"]> & QueriesOf<Rest>
  : unknown;

export function openStore(path: string, options: StoreOptions = {}): TableStore {
  const base = new Store(path, options.now);
  const features: readonly Feature[] = FEATURES;
  const queries: QueriesOf<typeof FEATURES> = Object.assign({}, ...features.map((feature) => feature.queries(base)));
  const hooks: TableHooks[] = [];
  const personalData: PersonalData[] = [];
  const store: TableStore = Object.assign(base, tableQueries(base), queries, {
    games: GAMES,
    hooks,
    personalData,
    lifecycles: { bot: botLifecycle, hand: byHandLifecycle },
    newSeed: options.newSeed ?? newSeed,
  });
  hooks.push(...features.flatMap((feature) => feature.hooks?.(store) ?? []));
  personalData.push(...features.map((feature) => feature.personalData(store)), corePersonalData(store));
  return store;
}
