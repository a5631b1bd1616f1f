import type { Phrase } from "../../lib/text/phrase.ts";
import { phrase, Refusal } from "../../lib/text/phrase.ts";
import type { Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { contestOf, stillIn } from "../championships/contest.ts";
import { dueTo } from "../championships/pot.ts";
import type { Championship, Entrant } from "../championships/schema.ts";
import { fullName } from "../registry/characters.ts";
import { copyName } from "../registry/goods.ts";
import type { Debt } from "../registry/schema.ts";
import type { Subject } from "./holdings.ts";
import { listOf, OWN_TABLES, serversOf } from "./holdings.ts";

/** What erasing a person would take. */
export interface Outline {
  /** Nothing of them is stored, unless it is a question that they have not answered. */
  isEmpty: boolean;
  guildIds: string[];
  /** The other servers that have their data. */
  staysOn: string[];
  games: number;
  lobbies: number;
  characters: { id: number; name: string; gold: number; copies: { id: number; name: string }[] }[];
  /** The names of the championships that may yet pay them a prize or a refund. */
  pots: string[];
  talk: number;
  freeRolls: number;
}

export const goldOf = ({ characters }: Outline): number => characters.reduce((sum, { gold }) => sum + gold, 0);

export const copiesOf = ({ characters }: Outline): string[] =>
  characters.flatMap(({ copies }) => copies.map(({ name }) => name));

const isWithin = (subject: Subject) => (thing: { guildId: string }) =>
  subject.guildId === undefined || thing.guildId === subject.guildId;

export const liveTablesOf = (store: TableStore, subject: Subject): Table[] =>
  store.tables.liveOf(subject.userId).filter(isWithin(subject));

export const runningGamesOf = (store: TableStore, subject: Subject): Table[] =>
  liveTablesOf(store, subject).filter(({ status }) => status === "running");

export const heldStakesOf = (store: TableStore, subject: Subject): Table[] =>
  store.heldStakes.tablesOf(subject.userId).filter(isWithin(subject));

/** The cards that they owe, and those owed to them. */
export const debtsOf = (store: TableStore, subject: Subject): Debt[] =>
  store.characters
    .everywhere(subject.userId)
    .filter(isWithin(subject))
    .flatMap(({ id }) => store.debts.ofOrTo(id));

interface Entry {
  championship: Championship;
  entrant: Entrant;
}

function entriesOf(store: TableStore, subject: Subject): Entry[] {
  const { userId } = subject;
  return listOf(store, "select championship_id from entrants where user_id = :userId order by 1", { userId })
    .map((id) => store.championships.get(Number(id)))
    .filter(isWithin(subject))
    .flatMap((championship) =>
      store.entrants
        .of(championship.id)
        .flatMap((entrant) => (entrant.userId === userId ? { championship, entrant } : [])),
    );
}

/** Their sign-ups, and the running championships in which they may have another match. */
export function entriesStillIn(store: TableStore, subject: Subject): Entry[] {
  return entriesOf(store, subject).filter(({ championship: { id, status }, entrant }) =>
    status === "running" ? stillIn(contestOf(store, id)).some((other) => other.id === entrant.id) : status === "signup",
  );
}

function mayYetPay({ championship, entrant }: Entry): boolean {
  const { pot, fee, purse } = championship;
  return fee + purse > 0 && (pot === "pending" || pot === "held" || dueTo(championship, entrant) > entrant.received);
}

type Obstacle = "game" | "stake" | "championship";

export const namedAsObstacles = (what: Obstacle, things: (Table | Championship)[]): Phrase[] =>
  things.map(({ number, channelId }) => phrase(`privacy.obstacle.${what}`, { number, channelId }));

/** What others still wait for them in. */
function obstaclesTo(store: TableStore, subject: Subject): Phrase[] {
  const owing = debtsOf(store, subject).map(({ tableId }) => store.tables.get(tableId));
  const unpaid = new Map([...owing, ...heldStakesOf(store, subject)].map((table) => [table.id, table]));
  const entered = entriesStillIn(store, subject).map(({ championship }) => championship);
  return [
    ...namedAsObstacles("game", runningGamesOf(store, subject)),
    ...namedAsObstacles("championship", entered),
    ...namedAsObstacles("stake", [...unpaid.values()]),
  ];
}

const MOST_OBSTACLES_NAMED = 5;

/** Refuses, with the reason, if they cannot be erased now. */
export function outlineErasure(store: TableStore, subject: Subject): Outline {
  const { userId } = subject;
  const obstacles = obstaclesTo(store, subject).slice(0, MOST_OBSTACLES_NAMED);
  if (obstacles.length > 0) throw new Refusal("privacy.refuse.notYet", { obstacles });
  const everywhere = serversOf(store, userId);
  const guildIds = everywhere.filter((guildId) => isWithin(subject)({ guildId }));
  const hasOwn = OWN_TABLES.some(
    (table) => listOf(store, `select 1 from ${table} where user_id = :userId`, { userId }).length > 0,
  );
  const total = (rows: string): number =>
    guildIds.reduce(
      (sum, guildId) => sum + Number(listOf(store, `select count(*) from ${rows}`, { guildId, userId })[0]),
      0,
    );
  const seatsAtTables = "seats cross join tables on tables.id = seats.table_id";
  const areTheirs = "user_id = :userId and guild_id = :guildId";
  return {
    isEmpty: guildIds.length === 0 && (!hasOwn || everywhere.length > 0),
    guildIds,
    staysOn: everywhere.filter((guildId) => !guildIds.includes(guildId)),
    games: total(`${seatsAtTables} where ${areTheirs} and setup is not null`),
    lobbies: liveTablesOf(store, subject).length,
    characters: store.characters
      .everywhere(userId)
      .filter(isWithin(subject))
      .map((character) => ({
        id: character.id,
        name: fullName(character),
        gold: character.gold,
        copies: store.copies.ownedBy(character.id).map((copy) => ({ id: copy.id, name: copyName(copy) })),
      })),
    pots: entriesOf(store, subject)
      .filter(mayYetPay)
      .map(({ championship }) => championship.name),
    talk: total(`${seatsAtTables} cross join talk using (table_id, seat) where ${areTheirs}`),
    freeRolls: total(`rolls where ${areTheirs} and table_id is null`),
  };
}
