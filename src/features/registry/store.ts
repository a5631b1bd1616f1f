import type { Store } from "../../store/store.ts";
import type { DeckStore } from "../decks/store.ts";
import { CharacterQueries } from "./queries/characters.ts";
import { CopyQueries } from "./queries/copies.ts";
import { DebtQueries } from "./queries/debts.ts";
import { LedgerQueries } from "./queries/ledger.ts";
import { TradeQueries } from "./queries/trades.ts";

export function registryQueries({ db, now }: Store) {
  return {
    characters: new CharacterQueries(db),
    copies: new CopyQueries(db),
    ledger: new LedgerQueries(db, now),
    debts: new DebtQueries(db),
    trades: new TradeQueries(db),
  };
}

export type RegistryStore = DeckStore & ReturnType<typeof registryQueries>;
