import type { Store } from "../../store/store.ts";
import { BulkQueries } from "./queries/bulk.ts";
import { CharacterQueries } from "./queries/characters.ts";
import { CopyQueries } from "./queries/copies.ts";
import { DebtQueries } from "./queries/debts.ts";
import { EntryQueries } from "./queries/entries.ts";
import { HeldStakeQueries } from "./queries/held-stakes.ts";
import { LedgerQueries } from "./queries/ledger.ts";
import { LookQueries } from "./queries/looks.ts";
import { MergeQueries } from "./queries/merges.ts";
import { TradeQueries } from "./queries/trades.ts";

export function registryQueries({ db, sqlite, now }: Store) {
  return {
    characters: new CharacterQueries(db),
    copies: new CopyQueries(db),
    ledger: new LedgerQueries(db, now),
    debts: new DebtQueries(db),
    entries: new EntryQueries(db),
    looks: new LookQueries(db),
    merges: new MergeQueries(db),
    bulk: new BulkQueries(sqlite),
    heldStakes: new HeldStakeQueries(db),
    trades: new TradeQueries(db),
  };
}

declare module "../../tables/store.ts" {
  interface TableStore extends ReturnType<typeof registryQueries> {}
}
