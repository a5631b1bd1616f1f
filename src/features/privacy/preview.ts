import { type SQL, sql } from "drizzle-orm";
import { Refusal } from "../../lib/text/phrase.ts";
import { isWithin, type Losses, type PersonOnServer, type Subject } from "../../store/personal-data.ts";
import { freeRollsOf, seatsOf } from "../../tables/personal-data.ts";
import { rolls, seats, tables, talk } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { serversOf, userTables } from "./declared-rows.ts";
import { checkAllDeclared, nameObstacles } from "./obstacles.ts";

/** What erasing a person would take. */
export interface ErasurePreview {
  /** Nothing of the person is stored, unless it is a question that they have not answered. */
  isEmpty: boolean;
  guildIds: string[];
  /** The other servers that have the person's data. */
  staysOn: string[];
  games: number;
  lobbies: number;
  talk: number;
  freeRolls: number;
  losses: Losses[];
}

const MOST_OBSTACLES_NAMED = 5;

/** Refuses, with the reason, if the person cannot be erased now. */
export function previewErasure(store: TableStore, subject: Subject): ErasurePreview {
  const { userId } = subject;
  const obstacles = nameObstacles(store, (kind) => kind.of(subject)).slice(0, MOST_OBSTACLES_NAMED);
  if (obstacles.length > 0) throw new Refusal("privacy.refuse.notYet", { obstacles });
  checkAllDeclared(store, userId);
  const everywhere = serversOf(store, userId);
  const guildIds = everywhere.filter((guildId) => isWithin(subject)({ guildId }));
  const count = (rows: SQL): number =>
    store.db.get<{ count: number }>(sql`select count(*) as count from ${rows}`).count;
  const hasOwn = userTables(store).some((table) => count(sql`${table} where ${table.userId} = ${userId}`) > 0);
  const total = (rows: SQL, theirs: (person: PersonOnServer) => SQL): number =>
    guildIds.reduce((sum, guildId) => sum + count(sql`${rows} where ${theirs({ guildId, userId })}`), 0);
  const dealt = sql`${seats} cross join ${tables} on ${tables.id} = ${seats.tableId} and ${tables.setup} is not null`;
  const said = sql`${seats} cross join ${talk} on ${talk.tableId} = ${seats.tableId} and ${talk.seat} = ${seats.seat}`;
  return {
    isEmpty: guildIds.length === 0 && (!hasOwn || everywhere.length > 0),
    guildIds,
    staysOn: everywhere.filter((guildId) => !guildIds.includes(guildId)),
    games: total(dealt, seatsOf),
    lobbies: store.tables.liveOf(userId).filter(isWithin(subject)).length,
    talk: total(said, seatsOf),
    freeRolls: total(sql`${rolls}`, freeRollsOf),
    losses: store.personalData.flatMap((data) => data.losses?.(subject) ?? []),
  };
}
