import type { Store } from "../../store/store.ts";
import type { Asker } from "../../tables/disclosure.ts";
import { findSeat } from "../../tables/person.ts";
import type { Table } from "../../tables/schema.ts";
import { Refusal } from "../../text/phrase.ts";
import type { Character } from "./schema.ts";

/** The official lobbies and games that someone sits at on this server. */
export function officialTablesOf(store: Store, { guildId, userId }: Asker): Table[] {
  return store.tables.liveOf(userId).filter((table) => table.guildId === guildId && table.kind === "official");
}

/** A referee may neither see nor change what belongs to anyone at an official table that they sit at themself. */
export function checkMayManage(store: Store, referee: Asker, character: Character): void {
  if (!referee.isReferee || referee.guildId !== character.guildId) throw new Refusal("table.refuse.notReferee");
  const shared = officialTablesOf(store, referee).find((table) => findSeat(store, table, character.userId));
  if (shared) throw new Refusal("registry.refuse.sameTable", { number: shared.number });
}

/** For what shows everyone's cards at once, and so a fellow player's too. */
export function checkMayManageAll(store: Store, referee: Asker): void {
  if (!referee.isReferee) throw new Refusal("table.refuse.notReferee");
  const [table] = officialTablesOf(store, referee);
  if (table) throw new Refusal("registry.refuse.whileSeated", { number: table.number });
}

/** `userId` is empty for the command line. */
export function logRefereeAction(
  store: Store,
  { guildId, userId: refereeId }: Pick<Asker, "guildId" | "userId">,
  action: string,
  detail: string,
  reason: string,
): void {
  store.log.addIntervention({ guildId, refereeId, action, tableId: null, detail, reason, at: store.now() });
}
