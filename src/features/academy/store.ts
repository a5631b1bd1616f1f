import { createHash, randomUUID } from "node:crypto";
import { and, asc, eq, type SQL, sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { withHouseRules } from "../../games/negyvenes/house-rules.ts";
import type { CardEntry, RankEntry, Ruleset, Switch } from "../../games/negyvenes/ruleset.ts";
import { STANDARD_RULESET } from "../../games/negyvenes/ruleset.ts";
import { type Db, placeholder, prepared } from "../../store/database.ts";
import type { Store } from "../../store/store.ts";
import type { Asker } from "../../tables/hooks.ts";
import { academies, type Draft, drafts, type Invention, inventions, uploads } from "./schema.ts";

const MAX_SERVERS_KEPT = 100;

export const isCardEntry = (entry: CardEntry | RankEntry): entry is CardEntry => "points" in entry;

class AcademyQueries {
  private readonly byRevision = new LRUCache<string, Ruleset>({ max: MAX_SERVERS_KEPT });

  constructor(private readonly db: Db) {}

  private readonly byGuild = prepared(() =>
    this.db
      .select()
      .from(academies)
      .where(eq(academies.guildId, placeholder("guildId"))),
  );

  /** Undefined for a server that has never had a house rule. */
  ruleset(guildId: string): Ruleset | undefined {
    const academy = this.byGuild().get({ guildId });
    if (!academy) return undefined;
    const known = this.byRevision.get(academy.revision);
    if (known) return known;
    const entries = this.inventions(guildId).map(({ entry }) => entry);
    const [cards, ranks] = [entries.filter(isCardEntry), entries.filter((entry) => !isCardEntry(entry))];
    const ruleset = withHouseRules(STANDARD_RULESET, { switches: academy.switches, cards, ranks });
    this.byRevision.set(academy.revision, ruleset);
    return ruleset;
  }

  inventions(guildId: string): Invention[] {
    return this.db.select().from(inventions).where(eq(inventions.guildId, guildId)).orderBy(asc(inventions.id)).all();
  }

  saveInvention(invention: typeof inventions.$inferInsert): void {
    this.db.insert(inventions).values(invention).onConflictDoUpdate({ target: inventions.id, set: invention }).run();
    this.saveSwitches(invention.guildId, this.switches(invention.guildId));
  }

  switches(guildId: string): Switch[] {
    return this.byGuild().get({ guildId })?.switches ?? [];
  }

  saveSwitches(guildId: string, switches: Switch[]): void {
    const academy = { guildId, switches, revision: randomUUID() };
    this.db.insert(academies).values(academy).onConflictDoUpdate({ target: academies.guildId, set: academy }).run();
  }
}

type Owner = Pick<Asker, "guildId" | "userId">;

const draftOf = ({ guildId, userId }: Owner, kind: Draft["kind"]): SQL | undefined =>
  and(eq(drafts.guildId, guildId), eq(drafts.userId, userId), eq(drafts.kind, kind));

/** A referee has one draft of a card, and one of a rank. An upload lasts while a draft or an invention has it. */
class DraftQueries {
  constructor(private readonly db: Db) {}

  find(owner: Owner, kind: Draft["kind"]): Draft | undefined {
    return this.db.select().from(drafts).where(draftOf(owner, kind)).get()?.draft;
  }

  save({ guildId, userId }: Owner, draft: Draft): void {
    const target = [drafts.guildId, drafts.userId, drafts.kind];
    this.db
      .insert(drafts)
      .values({ guildId, userId, kind: draft.kind, draft })
      .onConflictDoUpdate({ target, set: { draft } })
      .run();
    this.dropUnusedUploads();
  }

  remove(owner: Owner, kind: Draft["kind"]): void {
    this.db.delete(drafts).where(draftOf(owner, kind)).run();
    this.dropUnusedUploads();
  }

  saveUpload(png: Buffer): string {
    const hash = createHash("sha256").update(png).digest("hex");
    this.db.insert(uploads).values({ hash, png }).onConflictDoNothing().run();
    return hash;
  }

  upload(hash: string): Buffer | undefined {
    return this.db.select().from(uploads).where(eq(uploads.hash, hash)).get()?.png;
  }

  dropUnusedUploads(): void {
    this.db.run(sql`delete from uploads where hash not in (
      select coalesce(draft ->> '$.emblem.upload', '') from drafts
      union select coalesce(entry ->> '$.emblem.upload', '') from inventions)`);
  }
}

export const academyQueries = ({ db }: Store) => ({ academy: new AcademyQueries(db), drafts: new DraftQueries(db) });

declare module "../../tables/store.ts" {
  interface TableStore extends ReturnType<typeof academyQueries> {}
}
