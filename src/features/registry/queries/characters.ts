import { and, asc, count, desc, eq, type SQL, sql } from "drizzle-orm";
import type { Db } from "../../../store/database.ts";
import { given } from "../../../store/database.ts";
import { seats, tables } from "../../../tables/schema.ts";
import { type Character, characters } from "../schema.ts";

/** The games of one character, or those that a person played with none. */
export interface Tally {
  userId: string | null;
  characterId: number | null;
  played: number;
  won: number;
  drawn: number;
}

export class CharacterQueries {
  private readonly byId;
  private readonly byOwner;

  constructor(private readonly db: Db) {
    const hasId = eq(characters.id, given("id"));
    const theirs = and(eq(characters.guildId, given("guildId")), eq(characters.userId, given("userId")));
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

  /** The stakes of the running games that a character sits in. */
  heldGold({ id, userId }: Character): number {
    return this.db
      .select({ stake: tables.stake })
      .from(seats)
      .innerJoin(tables, eq(tables.id, seats.tableId))
      .where(and(eq(seats.userId, userId), eq(seats.characterId, id), eq(tables.status, "running")))
      .all()
      .reduce((sum, { stake }) => sum + stake, 0);
  }

  /** From cleanly finished games of Negyvenes that no computer played in. Most wins first, then fewest games. */
  tallies(guildId: string, only: { userId?: string; official?: boolean } = {}): Tally[] {
    const howMany = (condition: SQL): SQL<number> => sql`count(*) filter (where ${condition})`.mapWith(Number);
    const won = howMany(sql`${seats.won}`);
    return this.db
      .select({
        userId: seats.userId,
        characterId: seats.characterId,
        played: count(),
        won,
        drawn: howMany(sql`${seats.tied}`),
      })
      .from(seats)
      .innerJoin(tables, eq(tables.id, seats.tableId))
      .where(
        and(
          eq(tables.guildId, guildId),
          eq(tables.game, "negyvenes"),
          eq(tables.status, "finished"),
          eq(tables.verdict, "clean"),
          only.official ? eq(tables.kind, "official") : undefined,
          only.userId ? eq(seats.userId, only.userId) : undefined,
          sql`not exists (select 1 from seats other where other.table_id = ${tables.id} and other.user_id is null)`,
        ),
      )
      .groupBy(seats.userId, seats.characterId)
      .orderBy(desc(won), asc(count()), asc(seats.characterId))
      .all();
  }
}
