import { ALLOWANCE } from "../../../tables/pace.ts";
import { gameOf } from "../../../tables/rules.ts";
import type { TableStore } from "../../../tables/store.ts";

/** Who sits in a lobby that takes deck orders, and when one of their lobbies last changed. */
export function awaitedDecks(store: TableStore): Map<string, number> {
  const changedAt = new Map<string, number>();
  for (const id of store.tables.due(Number.MAX_SAFE_INTEGER)) {
    const table = store.tables.get(id);
    const { status, pace, deadline } = table;
    if (status !== "lobby" || !gameOf(store, table).ownDecks || deadline === null) continue;
    for (const { userId } of store.tables.seats(id))
      if (userId !== null)
        changedAt.set(userId, Math.max(changedAt.get(userId) ?? 0, deadline - ALLOWANCE[pace].lobby));
  }
  return changedAt;
}
