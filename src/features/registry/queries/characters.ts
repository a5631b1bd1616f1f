import { and, asc, eq } from "drizzle-orm";
import { type Db, placeholder } from "../../../store/database.ts";
import { isErased } from "../../../store/people-queries.ts";
import { seats } from "../../../tables/schema.ts";
import { type Character, characters } from "../schema.ts";

export class CharacterQueries {
  private readonly byId;
  private readonly byOwner;

  constructor(private readonly db: Db) {
    const hasId = eq(characters.id, placeholder("id"));
    const theirs = and(eq(characters.guildId, placeholder("guildId")), eq(characters.userId, placeholder("userId")));
    this.byId = db.select().from(characters).where(hasId).prepare();
    this.byOwner = db.select().from(characters).where(theirs).orderBy(asc(characters.id)).prepare();
  }

  get(id: number): Character {
    const character = this.byId.get({ id });
    if (!character) throw new RangeError(`no character ${id}`);
    return character;
  }

  of(guildId: string, userId: string): Character[] {
    return this.byOwner.all({ guildId, userId });
  }

  everywhere(userId: string): Character[] {
    return this.db.select().from(characters).where(eq(characters.userId, userId)).orderBy(asc(characters.id)).all();
  }

  /** An erased person's characters stay only for the books. */
  onServer(guildId: string): Character[] {
    const all = this.db
      .select()
      .from(characters)
      .where(eq(characters.guildId, guildId))
      .orderBy(asc(characters.id))
      .all();
    return all.filter(({ userId }) => !isErased(userId));
  }

  hasPlayed({ id, userId }: Character): boolean {
    return (
      this.db
        .select()
        .from(seats)
        .where(and(eq(seats.userId, userId), eq(seats.characterId, id)))
        .get() !== undefined
    );
  }

  /** A person's games as one character become those of another of theirs. Each keeps the name that it was played under. */
  handOverSeats(from: Character, to: Character): void {
    const sat = and(eq(seats.userId, from.userId), eq(seats.characterId, from.id));
    this.db.update(seats).set({ characterId: to.id }).where(sat).run();
  }

  active(guildId: string, userId: string): Character | undefined {
    return this.of(guildId, userId).find(({ active }) => active);
  }

  create(character: typeof characters.$inferInsert): Character {
    return this.db.insert(characters).values(character).returning().get();
  }

  /** Gold moves only with a ledger entry. */
  update(id: number, changes: Partial<Omit<Character, "gold">>): Character {
    this.db.update(characters).set(changes).where(eq(characters.id, id)).run();
    return this.get(id);
  }
}
