import { eq } from "drizzle-orm";
import type { Db } from "../../../store/database.ts";
import { playerHints } from "../schema.ts";

export class HintQueries {
  constructor(private readonly db: Db) {}

  of(characterId: number): string | undefined {
    return this.db.select().from(playerHints).where(eq(playerHints.characterId, characterId)).get()?.player;
  }

  remove(characterId: number): void {
    this.db.delete(playerHints).where(eq(playerHints.characterId, characterId)).run();
  }
}
