import type { Table } from "../../tables/schema.ts";
import type { Phrase } from "../../text/phrase.ts";
import { phrase, Refusal } from "../../text/phrase.ts";
import type { Championship } from "../championships/schema.ts";
import { fullName } from "../registry/characters.ts";
import type { Subject } from "./holdings.ts";
import { listOf, OWN_TABLES, SERVER_ROWS, serversOf } from "./holdings.ts";
import type { PrivacyStore } from "./store.ts";

/** How much of a person there is to erase. */
export interface Outline {
  servers: number;
  games: number;
  lobbies: number;
  characters: string[];
  copies: number;
  gold: number;
  talk: number;
  freeRolls: number;
}

const isWithin = (subject: Subject) => (thing: { guildId: string }) =>
  subject.guildId === undefined || thing.guildId === subject.guildId;

export const liveTablesOf = (store: PrivacyStore, subject: Subject): Table[] =>
  store.tables.liveOf(subject.userId).filter(isWithin(subject));

type Obstacle = "game" | "stake" | "championship";

export const namedAsObstacles = (what: Obstacle, things: (Table | Championship)[]): Phrase[] =>
  things.map(({ number, channelId }) => phrase(`privacy.obstacle.${what}`, { number, channelId }));

/** What others still wait for them in. */
function obstaclesTo(store: PrivacyStore, subject: Subject): Phrase[] {
  const { userId } = subject;
  const owing = store.characters
    .everywhere(userId)
    .flatMap(({ id }) => store.debts.ofOrTo(id).map(({ tableId }) => store.tables.get(tableId)));
  const unpaid = new Map([...owing, ...store.heldStakes.tablesOf(userId)].map((table) => [table.id, table]));
  const entered = store.championships
    .allLive()
    .filter(({ id }) => store.entrants.of(id).some((entrant) => entrant.userId === userId));
  const each = (what: Obstacle, things: (Table | Championship)[]): Phrase[] =>
    namedAsObstacles(what, things.filter(isWithin(subject)));
  return [
    ...each(
      "game",
      liveTablesOf(store, subject).filter(({ status }) => status === "running"),
    ),
    ...each("championship", entered),
    ...each("stake", [...unpaid.values()]),
  ];
}

const MOST_OBSTACLES_NAMED = 5;

/** Refuses, with the reason, if they cannot be erased now, or if nothing of them is stored. */
export function outlineErasure(store: PrivacyStore, subject: Subject): Outline {
  const { userId } = subject;
  const obstacles = obstaclesTo(store, subject).slice(0, MOST_OBSTACLES_NAMED);
  if (obstacles.length > 0) throw new Refusal("privacy.refuse.notYet", { obstacles });
  const servers = serversOf(store, subject);
  const hasOwn = OWN_TABLES.some(
    (table) => listOf(store, `select 1 from ${table} where user_id = :userId`, { userId }).length > 0,
  );
  if (servers.length === 0 && (!hasOwn || serversOf(store, { userId }).length > 0))
    throw new Refusal("privacy.refuse.nothing");
  const total = (rows: string): number =>
    servers.reduce(
      (sum, guildId) => sum + Number(listOf(store, `select count(*) from ${rows}`, { guildId, userId })[0]),
      0,
    );
  const characters = store.characters.everywhere(userId).filter(isWithin(subject));
  return {
    servers: servers.length,
    games: total(
      "seats join tables on id = table_id where user_id = :userId and guild_id = :guildId and setup is not null",
    ),
    lobbies: liveTablesOf(store, subject).length,
    characters: characters.map(fullName),
    copies: characters.reduce((sum, { id }) => sum + store.copies.ownedBy(id).length, 0),
    gold: characters.reduce((sum, { gold }) => sum + gold, 0),
    talk: total(`talk join seats using (table_id, seat) where user_id = :userId and ${SERVER_ROWS.talk}`),
    freeRolls: total("rolls where guild_id = :guildId and user_id = :userId and table_id is null"),
  };
}
