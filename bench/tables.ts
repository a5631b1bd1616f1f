import type { AppStore } from "../src/discord/context.ts";
import { openTable, startGame } from "../src/tables/lobby.ts";
import type { Table } from "../src/tables/schema.ts";

/** A dealt two-player base table, slow enough that no deadline falls during a run. */
export function dealTable(
  store: AppStore,
  guildId: string,
  channelId: string,
  [first, second]: readonly [string, string],
): Table {
  return store.transaction(() => {
    const options = {
      guildId,
      game: "negyvenes",
      kind: "base",
      pace: "slow",
      teams: 0,
      stake: 0,
      firstUserId: first,
      judgeId: null,
    } as const;
    const opener = { userId: first, name: "Anna" };
    const { id } = openTable(store, options, channelId, [opener, { userId: second, name: "Béla" }]);
    return startGame(store, id, opener);
  });
}
