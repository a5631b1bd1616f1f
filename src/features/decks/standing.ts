import type { Standing } from "../../games/negyvenes/automatic.ts";
import { playOn } from "../../tables/apply-move.ts";
import type { TableStore } from "../../tables/store.ts";

/** It takes effect at once, also on a question that is open now. */
export function setStanding(store: TableStore, guildId: string, userId: string, changes: Partial<Standing>): Standing {
  return store.transaction(() => {
    const wasAsked = store.members.get(guildId, userId).answers === "ask";
    const standing = store.members.update(guildId, userId, changes);
    for (const table of store.tables.liveOf(userId)) {
      if (table.guildId !== guildId || table.status !== "running" || table.paused) continue;
      // The board shows who is on automatic, but must not stir when "always" turns into "never".
      if (wasAsked !== (standing.answers === "ask"))
        store.outbox.owe({ type: "board", tableId: table.id, quiet: true });
      playOn(store, table);
    }
    return standing;
  });
}
