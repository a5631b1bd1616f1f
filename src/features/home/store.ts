import { and, eq, gt, lt, sql } from "drizzle-orm";
import { placeholder, prepared } from "../../store/database.ts";
import type { PersonOnServer } from "../../store/personal-data.ts";
import type { Store } from "../../store/store.ts";
import type { Table } from "../../tables/schema.ts";
import { tables } from "../../tables/schema.ts";
import type { Desk, GoodsRequest, KnownReferee } from "./schema.ts";
import { desks, goodsRequests, referees } from "./schema.ts";

export function homeQueries({ db }: Store) {
  const isReferee = and(eq(referees.guildId, placeholder("guildId")), eq(referees.userId, placeholder("userId")));
  const oneReferee = prepared(() => db.select().from(referees).where(isReferee));
  const deskOfServer = prepared(() =>
    db
      .select()
      .from(desks)
      .where(eq(desks.guildId, placeholder("guildId"))),
  );
  // Spelled as in the partial index, which SQLite uses only then.
  const isUnconfirmed = sql`mode = 'hand' and status = 'finished' and not confirmed`;
  const unconfirmed = prepared(() =>
    db
      .select()
      .from(tables)
      .where(and(eq(tables.guildId, placeholder("guildId")), gt(tables.endedAt, placeholder("since")), isUnconfirmed)),
  );
  return {
    referees: {
      on: (guildId: string): KnownReferee[] => db.select().from(referees).where(eq(referees.guildId, guildId)).all(),
      find: ({ guildId, userId }: PersonOnServer): KnownReferee | undefined => oneReferee().get({ guildId, userId }),
      save(referee: KnownReferee): void {
        const target = [referees.guildId, referees.userId];
        db.insert(referees).values(referee).onConflictDoUpdate({ target, set: referee }).run();
      },
      forget({ guildId, userId }: PersonOnServer): void {
        db.delete(referees).where(isReferee).run({ guildId, userId });
      },
    },
    desks: {
      of: (guildId: string): Desk => deskOfServer().get({ guildId }) ?? { guildId, knownKeys: [], toldAt: 0 },
      save(desk: Desk): void {
        db.insert(desks).values(desk).onConflictDoUpdate({ target: desks.guildId, set: desk }).run();
      },
      /** The games by hand that have ended since then, and do not count yet. */
      unconfirmed: (guildId: string, since: number): Table[] => unconfirmed().all({ guildId, since }),
    },
    goodsRequests: {
      on: (guildId: string): GoodsRequest[] =>
        db.select().from(goodsRequests).where(eq(goodsRequests.guildId, guildId)).all(),
      of: ({ guildId, userId }: PersonOnServer): GoodsRequest | undefined =>
        db
          .select()
          .from(goodsRequests)
          .where(and(eq(goodsRequests.guildId, guildId), eq(goodsRequests.userId, userId)))
          .get(),
      olderThan: (at: number): GoodsRequest[] => db.select().from(goodsRequests).where(lt(goodsRequests.at, at)).all(),
      add(asked: Omit<GoodsRequest, "id">): void {
        db.insert(goodsRequests).values(asked).run();
      },
      remove(id: number): void {
        db.delete(goodsRequests).where(eq(goodsRequests.id, id)).run();
      },
      removeAll(): void {
        db.delete(goodsRequests).run();
      },
    },
  };
}

declare module "../../tables/store.ts" {
  interface TableStore extends ReturnType<typeof homeQueries> {}
}
