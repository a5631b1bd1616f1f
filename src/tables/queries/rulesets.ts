import { createHash } from "node:crypto";
import { eq } from "drizzle-orm";
import type { Db } from "../../store/database.ts";
import { rulesets } from "../schema.ts";

/** A ruleset is stored once, never changed, and found by its hash. */
export class RulesetQueries {
  constructor(private readonly db: Db) {}

  save(body: unknown): string {
    const hash = createHash("sha256").update(JSON.stringify(body)).digest("hex");
    this.db.insert(rulesets).values({ hash, body }).onConflictDoNothing().run();
    return hash;
  }

  get(hash: string): unknown {
    const row = this.db.select().from(rulesets).where(eq(rulesets.hash, hash)).get();
    if (!row) throw new RangeError(`no ruleset ${hash}`);
    return row.body;
  }
}
