import { phrase } from "../lib/text/phrase.ts";
import { randomGap } from "../store/id-gap.ts";
import { oweComputerMove } from "./apply-move.ts";
import { playersAt } from "./asking.ts";
import { abandon } from "./ending.ts";
import { callReferees } from "./hooks.ts";
import { hasWholeDm, oweDm, tell } from "./notices.ts";
import { NO_DEADLINE } from "./pace.ts";
import { clearPauseRequest } from "./pause-request.ts";
import type { TableStore } from "./store.ts";

/**
 * Makes a backup safe to run. Whatever was open in it may have gone on or ended since, and an ended table's seed is
 * public. Gives how many lobbies closed and games paused.
 */
export function reopenBackup(store: TableStore): { lobbies: number; games: number } {
  return store.transaction(() => {
    // What was owed then has been sent since.
    for (const lane of store.outbox.lanes()) store.outbox.remove(store.outbox.inLane(lane));
    // A step that was waiting for its button may have been taken since.
    store.confirmations.removeAll();
    // The features go first, so that none of them acts on the lobbies that close.
    for (const hooks of store.hooks) hooks.onRestore?.();
    const live = store.tables.allLive();
    for (const { id, status, questionShift } of live) {
      // The message that was its board may be a line of the story by now.
      const table = store.tables.update(id, { boardMessageId: null, questionShift: questionShift + randomGap() });
      // Each DM has been edited or replaced since.
      for (const seat of store.tables.seats(id)) store.tables.updateSeat(seat, { dmDigest: null });
      if (status === "lobby")
        abandon(
          store,
          table,
          "closed",
          phrase(table.policy.seats === "open" ? "table.notice.restoredLobby" : "table.notice.restoredMatch"),
        );
      else {
        // Players may end the pause of a restore, but not a referee's.
        const mayGoOn = !table.policy.isContested;
        const pausedBy = mayGoOn && table.paused && table.pausedBy === "referee" ? "referee" : "restore";
        clearPauseRequest(store, table);
        store.tables.update(id, { paused: true, pausedBy, timeLeft: null, ...NO_DEADLINE });
        if (mayGoOn && store.lifecycles[table.mode].knowsMoves) oweComputerMove(store, table);
        tell(store, table, [phrase(mayGoOn ? "table.notice.restored" : "table.notice.restoredOfficial")]);
        if (hasWholeDm(table)) for (const { seat } of playersAt(store, table)) oweDm(store, id, seat, "urgent");
      }
    }
    for (const guildId of new Set(live.filter(({ status }) => status === "running").map(({ guildId }) => guildId)))
      callReferees(store, guildId);
    const lobbies = live.filter(({ status }) => status === "lobby").length;
    return { lobbies, games: live.length - lobbies };
  });
}
