import { copyFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { translators } from "../../src/lib/text/translate.ts";
import { openStore } from "../../src/open-store.ts";
import { CASUAL_POLICY, STAKED_POLICY } from "../../src/tables/policy.ts";
import { tempFolder } from "../support/world.ts";

/** The database of migration 12, after `sql` has added what a quiet bot would not have left in it. */
function upgraded(sql) {
  const path = join(tempFolder(), "old.db");
  copyFileSync("test/fixtures/databases/migration-0012.db", path);
  new Sqlite(path).exec(sql).close();
  const store = openStore(path);
  onTestFinished(() => store.close());
  return store;
}

test("each old table gets the policy that its kind and its match stood for", () => {
  const store = upgraded("select 1");
  const tables = store.sqlite
    .prepare("select id from tables")
    .pluck()
    .all()
    .map((id) => store.tables.get(id));
  const ofMatch = { seats: "reserved", hasStakes: false, isContested: true, mayPause: false, waitsForAbsences: false };
  const expected = ({ kind, matchId }) =>
    matchId !== null
      ? { ...ofMatch, usesOwnedCards: kind === "official" }
      : kind === "official"
        ? STAKED_POLICY
        : CASUAL_POLICY;
  expect(tables.map(({ policy }) => policy)).toEqual(tables.map(expected));
  expect(new Set(tables.map(({ policy }) => JSON.stringify(policy))).size).toBeGreaterThan(2);
});

test("what the old outbox still owed is owed in today's form", () => {
  const store = upgraded(`insert into outbox (lane, owed, at) values
    ('hand:7:1', '{"type":"hand","tableId":7,"seat":1,"alert":"turn"}', 0),
    ('championship:3', '{"type":"championship","championshipId":3,"guildId":"9"}', 0)`);
  expect(["dm:7:1", "championship:3"].map((lane) => store.outbox.inLane(lane).at(-1).owed)).toEqual([
    { type: "dm", tableId: 7, seat: 1, alert: "turn" },
    { type: "update", of: "championship", id: 3, guildId: "9" },
  ]);
});

test("an open request for a pause stays open", () => {
  const first = "select min(id) from tables where status = 'running'";
  const store = upgraded(`update seats set wants_pause = (seat = 0 and table_id = (${first}))`);
  const [asked, ...others] = store.tables
    .allLive()
    .filter(({ status }) => status === "running")
    .sort((a, b) => a.id - b.id);
  expect(asked.pauseLapsesAt).toBeGreaterThan(Date.now());
  expect(new Set(others.map(({ pauseLapsesAt }) => pauseLapsesAt))).toEqual(new Set([null]));
});

// No code writes these any more, but an upgrade may find them in a post that is still owed.
test.each([
  "table.notice.unseen",
  "table.notice.pauseAsked",
  "table.notice.pauseAskedByDm",
  "registry.stake.returned",
  "registry.lack.inChampionship",
])("an old post's %s still has its words in both languages", (key) => {
  const values = { number: 7, channelId: "9", days: 7, name: "Anna", who: "Béla", card: "A" };
  for (const t of Object.values(translators)) expect(t(key, values)).not.toContain(key);
});
