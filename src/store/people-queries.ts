import { eq } from "drizzle-orm";
import { DEFAULT_LANGUAGE } from "../text/translate.ts";
import type { Db } from "./database.ts";
import { given } from "./database.ts";
import { dmChannels, guilds } from "./schema/people.ts";

export type Guild = typeof guilds.$inferSelect;
export type DmChannel = typeof dmChannels.$inferSelect;

/** Servers and people need no set-up: whoever has no row has the defaults. */
export class PeopleQueries {
  private readonly guildById;
  private readonly dmByUser;

  constructor(private readonly db: Db) {
    const [isGuild, isTheirs] = [eq(guilds.id, given("id")), eq(dmChannels.userId, given("userId"))];
    this.guildById = db.select().from(guilds).where(isGuild).prepare();
    this.dmByUser = db.select().from(dmChannels).where(isTheirs).prepare();
  }

  guild(id: string): Guild {
    return this.guildById.get({ id }) ?? { id, language: DEFAULT_LANGUAGE, refereeRoleId: null, pace: "live" };
  }

  saveGuild(guild: Guild): void {
    this.db.insert(guilds).values(guild).onConflictDoUpdate({ target: guilds.id, set: guild }).run();
  }

  dm(userId: string): DmChannel {
    return this.dmByUser.get({ userId }) ?? { userId, channelId: null, closedUntil: 0, wanted: "all" };
  }

  updateDm(userId: string, changes: Partial<DmChannel>): void {
    const dm = { ...this.dm(userId), ...changes };
    this.db.insert(dmChannels).values(dm).onConflictDoUpdate({ target: dmChannels.userId, set: dm }).run();
  }
}
