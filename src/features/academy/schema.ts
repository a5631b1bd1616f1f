import { blob, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { CardEntry, Emblem, RankEntry, Switch } from "../../games/negyvenes/ruleset.ts";

/** A server that has house rules. */
export const academies = sqliteTable("academies", {
  guildId: text("guild_id").primaryKey(),
  switches: text("switches", { mode: "json" }).$type<Switch[]>().notNull(),
  /** New with every change to its switches or inventions, so that its ruleset need not be read each time. */
  revision: text("revision").notNull(),
});

/** Invented cards and ranks, in catalogue order by id. */
export const inventions = sqliteTable(
  "inventions",
  {
    id: integer("id").primaryKey(),
    guildId: text("guild_id").notNull(),
    name: text("name").notNull(),
    entry: text("entry", { mode: "json" }).$type<CardEntry | RankEntry>().notNull(),
    /** The number of the server's last table when it was issued. Later ones have it in their rules. */
    afterTable: integer("after_table").notNull(),
  },
  (invention) => [uniqueIndex("inventions_name").on(invention.guildId, invention.name)],
);

/** A card or rank in the making. Its texts are kept as they were typed, so a mistake loses nothing. */
export interface Draft {
  kind: "card" | "rank";
  /** The name of the invention that it is to replace. */
  corrects?: string;
  name: string;
  points: string;
  printRun: string;
  price: string;
  /** In the record's notation, without a card's points. */
  rule: string;
  artist: string;
  designer: string;
  flavour: string;
  emblem: Emblem;
}

export const drafts = sqliteTable(
  "drafts",
  {
    guildId: text("guild_id").notNull(),
    userId: text("user_id").notNull(),
    kind: text("kind").$type<Draft["kind"]>().notNull(),
    draft: text("draft", { mode: "json" }).$type<Draft>().notNull(),
  },
  (row) => [primaryKey({ columns: [row.guildId, row.userId, row.kind] })],
);

/** Uploaded emblems, as the small PNGs that faces are painted from. */
export const uploads = sqliteTable("uploads", {
  hash: text("hash").primaryKey(),
  png: blob("png", { mode: "buffer" }).notNull(),
});

export type Invention = typeof inventions.$inferSelect;
