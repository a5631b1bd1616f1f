import { and, eq } from "drizzle-orm";
import { ALWAYS_ASKED } from "../../games/negyvenes/automatic.ts";
import { catalogueOf } from "../../games/negyvenes/catalogue.ts";
import { STANDARD_RULESET } from "../../games/negyvenes/ruleset.ts";
import { type Db, placeholder } from "../../store/database.ts";
import type { Store } from "../../store/store.ts";
import { type Member, members } from "./schema.ts";

/** What someone sits down with until they build a deck. */
export const unbuiltDeck = (): Pick<Member, "deck" | "ranks"> => ({
  deck: [...catalogueOf(STANDARD_RULESET).baseDeck],
  ranks: [],
});

/** Whoever has no row has the defaults. */
class MemberQueries {
  private readonly one;

  constructor(private readonly db: Db) {
    const theirs = and(eq(members.guildId, placeholder("guildId")), eq(members.userId, placeholder("userId")));
    this.one = db.select().from(members).where(theirs).prepare();
  }

  get(guildId: string, userId: string): Member {
    return this.one.get({ guildId, userId }) ?? { guildId, userId, ...ALWAYS_ASKED, ...unbuiltDeck() };
  }

  update(guildId: string, userId: string, changes: Partial<Member>): Member {
    const member = { ...this.get(guildId, userId), ...changes };
    this.db
      .insert(members)
      .values(member)
      .onConflictDoUpdate({ target: [members.guildId, members.userId], set: member })
      .run();
    return member;
  }
}

export const deckQueries = ({ db }: Store) => ({ members: new MemberQueries(db) });

declare module "../../tables/store.ts" {
  interface TableStore extends ReturnType<typeof deckQueries> {}
}
