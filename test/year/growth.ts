import { REST } from "discord.js";
import { LRUCache } from "lru-cache";
import { FloodGuard } from "../../src/discord/interactions/flood-guard.ts";
import { STANDARD_RULESET } from "../../src/games/negyvenes/ruleset.ts";
import { DAY } from "../registry/steps.ts";

const UNSENT = "status in ('draft', 'discarded')";
const HISTORY = "history";
/** Rows of things that are under way. */
const OPEN = { most: () => 0 };
const atMost = (most) => ({ most });
const onePer = (table) => atMost(({ count }) => count(table));
const onePerPerson = atMost(({ people }) => people);
/** The next row that is added clears out those that are older than this. */
const latest = (ms, time = "at") => ({
  most: () => 0,
  where: (table) => `${time} < (select max(${time}) from ${table}) - ${ms}`,
});

/** Every table is history, or says how many of its rows may be left when nothing is under way. */
export const TABLES = {
  ...Object.fromEntries(
    [
      ...["tables", "seats", "moves", "rolls", "talk", "rulesets", "interventions", "disputes", "looks", "erasures"],
      ...["characters", "former_names", "merges", "copies", "receipts", "ledger", "transfers", "inventions"],
      ...["championships", "entrants", "matches", "__drizzle_migrations"],
    ].map((table) => [table, HISTORY]),
  ),
  // An offer that was sent is history, and a draft is not.
  trades: {
    most: ({ count }) => count(`(select distinct proposer_id from trades where ${UNSENT})`),
    where: () => UNSENT,
  },

  outbox: OPEN,
  plans: OPEN,
  holds: OPEN,
  debts: OPEN,
  held_stakes: OPEN,
  entries: OPEN,
  entry_holds: OPEN,
  dispute_windows: OPEN,
  claims: OPEN,
  goods_requests: OPEN,
  unanswered_grants: OPEN,

  confirmations: latest(DAY),
  invitations: latest(4 * DAY),
  absences: { most: () => 0, where: () => `until < (select max("from") from absences) - ${365 * DAY}` },

  clock_readings: atMost(() => 1),
  guilds: atMost(() => 1),
  desks: onePer("guilds"),
  academies: onePer("guilds"),
  rated_servers: onePer("guilds"),
  makers: atMost(({ count }) => STANDARD_RULESET.cards.length + count("inventions")),
  referees: atMost(() => 1),
  drafts: atMost(({ count }) => 2 * count("referees")),
  uploads: atMost(({ count }) => count("drafts") + count("inventions")),
  dm_channels: onePerPerson,
  members: onePerPerson,
  kept_decks: onePer("characters"),
  player_hints: onePer("characters where user_id = ''"),
  ratings: onePer("characters"),
  tallies: atMost(({ count }) => 2 * count("characters")),
};

export const counter = (w) => (rows) => w.store.sqlite.prepare(`select count(*) from ${rows}`).pluck().get();

export const tablesOf = (w) =>
  w.store.sqlite
    .prepare("select name from sqlite_schema where type = 'table' and name not like 'sqlite%'")
    .pluck()
    .all();

export function overgrownTables(w, people) {
  const count = counter(w);
  return Object.entries(TABLES).flatMap(([table, rule]) => {
    if (rule === HISTORY) return [];
    const [rows, most] = [count(`${table} where ${rule.where?.(table) ?? "true"}`), rule.most({ count, people })];
    return rows > most ? `${table}: ${rows} rows, and at most ${most} may be left` : [];
  });
}

/** These bound or sweep themselves. The flood guard has one number a person, until there are thousands. */
const SELF_CLEARING = [LRUCache, REST, FloodGuard];

/** The size of each map, set and array that fields lead to from `app`, by its path. */
export function collectionsOf({ client, store, log, ...parts }) {
  const sizes = {
    users: client.users.cache.size,
    members: client.guilds.cache.reduce((sum, { members }) => sum + members.cache.size, 0),
    messages: client.channels.cache.reduce((sum, { messages }) => sum + (messages?.cache.size ?? 0), 0),
    listeners: client.eventNames().reduce((sum, name) => sum + client.listenerCount(name), 0),
  };
  const seen = new Set([client, log, store.sqlite, store.db]);
  function walk(value, path) {
    if (typeof value !== "object" || value === null || seen.has(value)) return;
    if (SELF_CLEARING.some((kind) => value instanceof kind)) return;
    seen.add(value);
    const size = Array.isArray(value) ? value.length : (value instanceof Map || value instanceof Set) && value.size;
    if (size !== false) sizes[path] = size;
    else for (const [key, inner] of Object.entries(value)) walk(inner, `${path}.${key}`);
  }
  walk({ store, ...parts }, "app");
  return sizes;
}

export const runningTimers = () => process.getActiveResourcesInfo().filter((kind) => kind === "Timeout").length;
