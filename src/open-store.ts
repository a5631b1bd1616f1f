import { newSeed } from "./engine/dice.ts";
import { academyHooks } from "./features/academy/academy.ts";
import { academyQueries } from "./features/academy/store.ts";
import { championshipHooks } from "./features/championships/hooks.ts";
import { championshipQueries } from "./features/championships/store.ts";
import { deckHooks } from "./features/decks/hooks.ts";
import { deckQueries } from "./features/decks/store.ts";
import type { PrivacyStore } from "./features/privacy/store.ts";
import { privacyQueries } from "./features/privacy/store.ts";
import { ratingHooks } from "./features/ratings/ratings.ts";
import { ratingQueries } from "./features/ratings/store.ts";
import { registryHooks } from "./features/registry/hooks.ts";
import { registryQueries } from "./features/registry/store.ts";
import { GAMES } from "./games/index.ts";
import { Store } from "./store/store.ts";
import type { TableHooks } from "./tables/hooks.ts";
import { tableQueries } from "./tables/store.ts";

// The half of `app.ts` that knows no Discord, for worker threads and the command line.

/** The database with every feature's queries. */
export type AppStore = PrivacyStore;

export interface StoreOptions {
  now?: () => number;
  newSeed?: () => string;
}

export function openStore(path: string, options: StoreOptions = {}): AppStore {
  const base = new Store(path, options.now);
  const hooks: TableHooks[] = [];
  const store = Object.assign(base, tableQueries(base), deckQueries(base), registryQueries(base), {
    ...academyQueries(base),
    ...ratingQueries(base),
    ...championshipQueries(base),
    ...privacyQueries(base),
    games: GAMES,
    hooks,
    newSeed: options.newSeed ?? newSeed,
  });
  hooks.push(deckHooks(store), registryHooks(store), academyHooks(store), ratingHooks(store), championshipHooks(store));
  return store;
}
