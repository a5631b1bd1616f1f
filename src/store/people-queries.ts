import { eq, sql } from "drizzle-orm";
import { DEFAULT_LANGUAGE } from "../text/translate.ts";
import type { Db } from "./database.ts";
import { dmChannels, guilds } from "./schema/people.ts";

export type Guild = typeof guilds.$inferSelect;
export type DmChannel = typeof dmChannels.$inferSelect;

const given = sql.placeholder;

function prepare(db: Db) {
  return {
    guild: db
      .select()
      .from(guilds)
      .where(eq(guilds.id, given("id")))
      .prepare(),
    dm: db
      .select()
      .from(dmChannels)
      .where(eq(dmChannels.userId, given("userId")))
      .prepare(),
  };
}

/** Servers and people need no set-up: whoever has no row has the defaults. */
export class PeopleQueries {
  private readonly prepared: ReturnType<typeof prepare>;

  constructor(private readonly db: Db) {
    this.prepared = prepare(db);
  }

  guild(id: string): Guild {
    return this.prepared.guild.get({ id }) ?? { id, language: DEFAULT_LANGUAGE, refereeRoleId: null };
  }

  saveGuild(guild: Guild): void {
    this.db.insert(guilds).values(guild).onConflictDoUpdate({ target: guilds.id, set: guild }).run();
  }

  dm(userId: string): DmChannel {
    return this.prepared.dm.get({ userId }) ?? { userId, channelId: null, closedUntil: 0 };
  }

  saveDm(dm: DmChannel): void {
    this.db.insert(dmChannels).values(dm).onConflictDoUpdate({ target: dmChannels.userId, set: dm }).run();
  }
}
