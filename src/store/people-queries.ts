import { and, eq, sql } from "drizzle-orm";
import { BASE_DECK } from "../games/negyvenes/catalogue.ts";
import { DEFAULT_LANGUAGE } from "../text/translate.ts";
import type { Db } from "./database.ts";
import { dmChannels, guilds, members } from "./schema/people.ts";

export type Guild = typeof guilds.$inferSelect;
export type Member = typeof members.$inferSelect;
export type DmChannel = typeof dmChannels.$inferSelect;

const given = sql.placeholder;

function prepare(db: Db) {
  return {
    guild: db
      .select()
      .from(guilds)
      .where(eq(guilds.id, given("id")))
      .prepare(),
    member: db
      .select()
      .from(members)
      .where(and(eq(members.guildId, given("guildId")), eq(members.userId, given("userId"))))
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

  member(guildId: string, userId: string): Member {
    const stored = this.prepared.member.get({ guildId, userId });
    return stored ?? { guildId, userId, answers: "ask", rankPrompts: true, deck: [...BASE_DECK], ranks: [] };
  }

  updateMember(guildId: string, userId: string, changes: Partial<Member>): Member {
    const member = { ...this.member(guildId, userId), ...changes };
    this.db
      .insert(members)
      .values(member)
      .onConflictDoUpdate({ target: [members.guildId, members.userId], set: member })
      .run();
    return member;
  }

  dm(userId: string): DmChannel {
    return this.prepared.dm.get({ userId }) ?? { userId, channelId: null, closedUntil: 0 };
  }

  saveDm(dm: DmChannel): void {
    this.db.insert(dmChannels).values(dm).onConflictDoUpdate({ target: dmChannels.userId, set: dm }).run();
  }
}
