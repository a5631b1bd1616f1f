import { and, asc, eq, max, type SQL } from "drizzle-orm";
import { type Db, DeadlineQueries } from "../../../store/database.ts";
import { type Claim, claims } from "../schema.ts";

const isOpen = eq(claims.status, "open");

/** Lists are oldest first. */
export class ClaimQueries extends DeadlineQueries {
  constructor(db: Db) {
    super(db, claims.id, claims.deadline);
  }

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
}
