import { openTable } from "../src/tables/lobby.ts";
import { CASUAL_POLICY } from "../src/tables/policy.ts";
import type { Table } from "../src/tables/schema.ts";
import { startGame } from "../src/tables/start.ts";
import type { TableStore } from "../src/tables/store.ts";

/** Slow enough that no deadline falls during a run. */
export const BASE_TABLE = {
  guildId: "1",
  game: "negyvenes",
  kind: "base",
  policy: CASUAL_POLICY,
  pace: "slow",
  teams: 0,
  stake: 0,
  firstUserId: null,
  judgeId: null,
} as const;

export function dealTable(
  store: TableStore,
  guildId: string,
  channelId: string,
  [first, second]: readonly [string, string],
  pace: Table["pace"] = BASE_TABLE.pace,
): Table {
  return store.transaction(() => {
    const options = { ...BASE_TABLE, guildId, pace, firstUserId: first };
    const opener = { userId: first, name: "Anna" };
    const { id } = openTable(store, options, channelId, [opener, { userId: second, name: "Béla" }]);
    return startGame(store, id, opener);
  });
}
