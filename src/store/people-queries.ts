import { eq } from "drizzle-orm";
import { DEFAULT_LANGUAGE } from "../lib/text/translate.ts";
import { type Db, placeholder, prepared } from "./database.ts";
import { dmChannels, guilds } from "./schema/people.ts";

export type Guild = typeof guilds.$inferSelect;
export type DmChannel = typeof dmChannels.$inferSelect;

/** What stands for the id of an erased person. Discord's ids never begin with a zero, and it shows this as nobody's. */
export const aliasOf = (erasure: number): string => `0${erasure}`;
export const isErased = (userId: string): boolean => /^0\d{1,9}$/.test(userId);

/** Servers and people need no set-up: whoever has no row has the defaults. */
export class PeopleQueries {
  constructor(private readonly db: Db) {}

  private readonly guildById = prepared(() =>
    this.db
      .select()
      .from(guilds)
      .where(eq(guilds.id, placeholder("id"))),
  );

  guild(id: string): Guild {
    return this.guildById().get({ id }) ?? { id, language: DEFAULT_LANGUAGE, refereeRoleId: null, pace: "live" };
  }

  hasGuild(id: string): boolean {
    return this.guildById().get({ id }) !== undefined;
  }

  saveGuild(guild: Guild): void {
    this.db.insert(guilds).values(guild).onConflictDoUpdate({ target: guilds.id, set: guild }).run();
  }

  private readonly dmByUser = prepared(() =>
    this.db
      .select()
      .from(dmChannels)
      .where(eq(dmChannels.userId, placeholder("userId"))),
  );

  dm(userId: string): DmChannel {
    return (
      this.dmByUser().get({ userId }) ?? {
        userId,
        channelId: null,
        closedUntil: 0,
        hasLeft: false,
        wanted: isErased(userId) ? "off" : "all",
      }
    );
  }

  updateDm(userId: string, changes: Partial<DmChannel>): void {
    const dm = { ...this.dm(userId), ...changes };
    this.db.insert(dmChannels).values(dm).onConflictDoUpdate({ target: dmChannels.userId, set: dm }).run();
  }
}
