import type { Asker } from "../../tables/disclosure.ts";
import { findSeat } from "../../tables/person.ts";
import type { Table } from "../../tables/schema.ts";
import { Refusal } from "../../text/phrase.ts";
import type { Character } from "./schema.ts";
import type { RegistryStore } from "./store.ts";

/** The official lobbies and games that someone sits at on this server, and those whose stakes are still held. */
export function officialTablesOf(store: RegistryStore, { guildId, userId }: Asker): Table[] {
  return [...store.tables.liveOf(userId), ...store.heldStakes.tablesOf(userId)].filter(
    (table) => table.guildId === guildId && table.kind === "official",
  );
}

/** An official table where the asker sits with one of these people. */
export function officialTableWith(store: RegistryStore, asker: Asker, userIds: readonly string[]): Table | undefined {
  return officialTablesOf(store, asker).find((table) => userIds.some((userId) => findSeat(store, table, userId)));
}

/** A referee may neither see nor change what belongs to anyone at an official table that they sit at themself. */
export function checkMayManage(store: RegistryStore, referee: Asker, character: Character): void {
  if (!referee.isReferee || referee.guildId !== character.guildId) throw new Refusal("table.refuse.notReferee");
  const shared = officialTableWith(store, referee, [character.userId]);
  if (shared) throw new Refusal("registry.refuse.sameTable", { number: shared.number });
}

/** For what shows everyone's cards at once, and so a fellow player's too. */
export function checkMayManageAll(store: RegistryStore, referee: Asker): void {
  if (!referee.isReferee) throw new Refusal("table.refuse.notReferee");
  const [table] = officialTablesOf(store, referee);
  if (table) throw new Refusal("registry.refuse.whileSeated", { number: table.number });
}

/** `userId` is empty for the command line. */
export function logRefereeAction(
  store: RegistryStore,
  { guildId, userId: refereeId }: Pick<Asker, "guildId" | "userId">,
  action: string,
  detail: string,
  reason: string,
): void {
  store.log.addIntervention({ guildId, refereeId, action, tableId: null, detail, reason, at: store.now() });
}
