import { and, asc, eq, lte, max, type SQL, sql } from "drizzle-orm";
import { type Db, placeholder, prepared } from "../../../store/database.ts";
import { type Claim, claims } from "../schema.ts";

const isOpen = eq(claims.status, "open");

/** Lists are oldest first. */
export class ClaimQueries {
  constructor(private readonly db: Db) {}

  private where(condition: SQL | undefined): Claim[] {
    return this.db.select().from(claims).where(condition).orderBy(asc(claims.id)).all();
  }

  find(id: number): Claim | undefined {
    return this.where(eq(claims.id, id))[0];
  }

  of(guildId: string, userId: string): Claim[] {
    return this.where(and(eq(claims.guildId, guildId), eq(claims.userId, userId)));
  }

  openOnServer(guildId: string): Claim[] {
    return this.where(and(eq(claims.guildId, guildId), isOpen));
  }

  openFor(characterId: number): Claim[] {
    return this.where(and(eq(claims.characterId, characterId), isOpen));
  }

  /** Of ended ones too. */
  latestId(guildId: string): number {
    return (
      this.db
        .select({ id: max(claims.id) })
        .from(claims)
        .where(eq(claims.guildId, guildId))
        .get()?.id ?? 0
    );
  }

  private readonly dueBy = prepared(() =>
    this.db
      .select({ id: claims.id })
      .from(claims)
      .where(lte(claims.deadline, placeholder("by"))),
  );

  due(by: number): number[] {
    return this.dueBy()
      .all({ by })
      .map(({ id }) => id);
  }

  add(claim: Omit<Claim, "id" | "status">): void {
    this.db
      .insert(claims)
      .values({ ...claim, status: "open" })
      .run();
  }

  update(id: number, changes: Partial<Pick<Claim, "status" | "deadline">>): void {
    this.db.update(claims).set(changes).where(eq(claims.id, id)).run();
  }

  remove(id: number): void {
    this.db.delete(claims).where(eq(claims.id, id)).run();
  }

  postponeAll(ms: number): void {
    this.db
      .update(claims)
      .set({ deadline: sql`${claims.deadline} + ${ms}` })
      .run();
  }
}
