import { prolongDebts } from "../features/registry/debts.ts";
import { prolongOffers } from "../features/registry/trades.ts";
import type { Store } from "../store/store.ts";
import { phrase } from "../text/phrase.ts";
import { tell } from "./notices.ts";
import { freshDeadline } from "./pace.ts";

/** Too little time to notice that the bot is back. */
const GRACE_MS = 15_000;

/** Nobody could move while the bot was away, so a deadline that fell then starts afresh. */
export function forgiveDowntime(store: Store, onError: (error: unknown, tableId: number) => void): void {
  const soon = store.now() + GRACE_MS;
  const forgive = (id: number): void => {
    const table = store.tables.get(id);
    if (table.deadline === null || table.deadline > soon) return;
    store.tables.update(id, freshDeadline(table, store.now()));
    tell(store, table, [phrase("table.notice.downtime")]);
  };
  store.transaction(() => {
    prolongDebts(store, soon);
    prolongOffers(store, soon);
    for (const id of store.tables.due(soon)) {
      try {
        store.transaction(() => forgive(id));
      } catch (error) {
        onError(error, id);
      }
    }
  });
}
