import { type Phrase, phrase, Refusal } from "../../lib/text/phrase.ts";
import type { TextKey } from "../../lib/text/translate.ts";
import type { Asker, Rivalry } from "../../tables/hooks.ts";
import { findSeat } from "../../tables/person.ts";
import type { Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import type { Character } from "./schema.ts";

/** The official lobbies and games that someone sits at on this server, and those whose stakes are still held. */
function officialTablesOf(store: TableStore, { guildId, userId }: Asker): Table[] {
  return [...store.tables.liveOf(userId), ...store.heldStakes.tablesOf(userId)].filter(
    (table) => table.guildId === guildId && table.policy.usesOwnedCards,
  );
}

export const rivalriesOn = (store: TableStore, guildId: string): Rivalry[] =>
  store.hooks.flatMap((hooks) => hooks.rivalriesOn?.(guildId) ?? []);

const rivalriesOf = (store: TableStore, { guildId, userId }: Asker): Rivalry[] =>
  rivalriesOn(store, guildId).filter(({ contenderIds }) => contenderIds.includes(userId));

export const playsOfficially = (store: TableStore, asker: Asker): boolean =>
  officialTablesOf(store, asker).length + rivalriesOf(store, asker).length > 0;

/** The refusal for an asker who plays one of these people for something: in a contest, or at an official table. */
export function facing(
  store: TableStore,
  asker: Asker,
  userIds: readonly string[],
  atTable: TextKey,
): Phrase | undefined {
  const rivalry = rivalriesOf(store, asker).find((shared) => shared.userIds.some((id) => userIds.includes(id)));
  if (rivalry) return rivalry.conflict;
  const table = officialTablesOf(store, asker).find((shared) =>
    userIds.some((userId) => findSeat(store, shared, userId)),
  );
  return table && phrase(atTable, { number: table.number });
}

export function checkIsReferee({ isReferee }: Asker): void {
  if (!isReferee) throw new Refusal("table.refuse.notReferee");
}

/** A referee may neither see nor change what belongs to anyone at an official table that they sit at themself. */
export function checkMayManageEach(store: TableStore, referee: Asker, characters: readonly Character[]): void {
  if (!referee.isReferee || characters.some(({ guildId }) => guildId !== referee.guildId))
    throw new Refusal("table.refuse.notReferee");
  const userIds = characters.map(({ userId }) => userId);
  const conflict = facing(store, referee, userIds, "registry.refuse.sameTable");
  if (conflict) throw Refusal.of(conflict);
}

export const checkMayManage = (store: TableStore, referee: Asker, character: Character): void =>
  checkMayManageEach(store, referee, [character]);

/** For what shows everyone's cards at once, and so a fellow player's too. */
export function checkMayManageAll(store: TableStore, referee: Asker): void {
  checkIsReferee(referee);
  const conflict = facing(store, referee, [referee.userId], "registry.refuse.whileSeated");
  if (conflict) throw Refusal.of(conflict);
}

/** `userId` is empty for the command line. */
export function logRefereeAction(
  store: TableStore,
  { guildId, userId: refereeId }: Pick<Asker, "guildId" | "userId">,
  action: string,
  facts: Phrase[],
  reason = "",
  characterId?: number,
): void {
  store.log.addIntervention({ guildId, refereeId, action, characterId, facts, reason, at: store.now() });
}

/** What a ruling could not move. It has no table's id, so that the log hides it from a referee who plays for stakes. */
export const logDebt = (store: TableStore, guildId: string, action: string, facts: Phrase[]): void =>
  logRefereeAction(store, { guildId, userId: "" }, action, facts);
