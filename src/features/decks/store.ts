import { and, eq } from "drizzle-orm";
import { ALWAYS_ASKED } from "../../games/negyvenes/automatic.ts";
import { type Db, placeholder, prepared } from "../../store/database.ts";
import type { Store } from "../../store/store.ts";
import type { KeptDeckRow } from "./schema.ts";
import { keptDecks, type Member, members } from "./schema.ts";

/** Whoever has no row has the defaults. */
class MemberQueries {
  constructor(private readonly db: Db) {}

  private readonly one = prepared(() =>
    this.db
      .select()
      .from(members)
      .where(and(eq(members.guildId, placeholder("guildId")), eq(members.userId, placeholder("userId")))),
  );

  get(guildId: string, userId: string): Member {
    return this.one().get({ guildId, userId }) ?? { guildId, userId, ...ALWAYS_ASKED };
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

class KeptDeckQueries {
  constructor(private readonly db: Db) {}

  private readonly byPerson = prepared(() =>
    this.db
      .select()
      .from(keptDecks)
      .where(and(eq(keptDecks.guildId, placeholder("guildId")), eq(keptDecks.userId, placeholder("userId"))))
      .orderBy(keptDecks.id),
  );

  /** Those of all their characters, oldest first. */
  of(guildId: string, userId: string): KeptDeckRow[] {
    return this.byPerson().all({ guildId, userId });
  }

  save(deck: typeof keptDecks.$inferInsert): KeptDeckRow {
    return this.db
      .insert(keptDecks)
      .values(deck)
      .onConflictDoUpdate({ target: keptDecks.id, set: deck })
      .returning()
      .get();
  }

  remove(id: number): void {
    this.db.delete(keptDecks).where(eq(keptDecks.id, id)).run();
  }
}

export const deckQueries = ({ db }: Store) => ({ members: new MemberQueries(db), keptDecks: new KeptDeckQueries(db) });

declare module "../../tables/store.ts" {
  interface TableStore extends ReturnType<typeof deckQueries> {}
}
