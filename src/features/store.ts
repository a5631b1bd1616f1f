import type { DeckStore } from "./decks/store.ts";
import type { RegistryStore } from "./registry/store.ts";

/** The database with every feature's queries. */
export type AppStore = DeckStore & RegistryStore;
