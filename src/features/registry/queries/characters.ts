import { and, asc, eq, type SQL } from "drizzle-orm";
import { type Db, placeholder, prepared } from "../../../store/database.ts";
import { isErased } from "../../../store/people-queries.ts";
import { seats } from "../../../tables/schema.ts";
import { type Character, characters } from "../schema.ts";

const seatsOf = ({ id, userId }: Character): SQL | undefined =>
  and(eq(seats.userId, userId), eq(seats.characterId, id));

export class CharacterQueries {
  constructor(private readonly db: Db) {}

  private where(condition: SQL | undefined) {
    return this.db.select().from(characters).where(condition).orderBy(asc(characters.id));
  }

  private readonly byId = prepared(() => this.where(eq(characters.id, placeholder("id"))));

  get(id: number): Character {
    const character = this.byId().get({ id });
    if (!character) throw new RangeError(`no character ${id}`);
    return character;
  }

  private readonly byOwner = prepared(() =>
    this.where(and(eq(characters.guildId, placeholder("guildId")), eq(characters.userId, placeholder("userId")))),
  );

  of(guildId: string, userId: string): Character[] {
    return this.byOwner().all({ guildId, userId });
  }

  everywhere(userId: string): Character[] {
    return this.where(eq(characters.userId, userId)).all();
  }

  /** An erased person's characters stay only for the books. */
  onServer(guildId: string): Character[] {
    const all = this.where(eq(characters.guildId, guildId)).all();
    return all.filter(({ userId }) => !isErased(userId));
  }

  hasPlayed(character: Character): boolean {
    return this.db.select().from(seats).where(seatsOf(character)).get() !== undefined;
  }

  /** A person's games as one character become those of another of theirs. Each keeps the name that it was played under. */
  handOverSeats(from: Character, to: Character): void {
    this.db.update(seats).set({ characterId: to.id }).where(seatsOf(from)).run();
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
