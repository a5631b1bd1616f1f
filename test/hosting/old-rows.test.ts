import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { chosenDeck, decksOf } from "../../src/features/decks/kept.ts";
import { translators } from "../../src/lib/text/translate.ts";
import { openStore } from "../../src/open-store.ts";
import { Sqlite } from "../../src/store/sqlite.ts";
import { CASUAL_POLICY, STAKED_POLICY } from "../../src/tables/policy.ts";
import { tempFolder } from "../support/world.ts";

/** The database of migration 12, after `sql` has added what a quiet bot would not have left in it. */
function upgraded(sql, name = "migration-0012", readOld = () => {}) {
  const path = join(tempFolder(), "old.db");
  copyFileSync(`test/fixtures/databases/${name}.db`, path);
  const old = new Sqlite(path).exec(sql);
  readOld(old);
  old.close();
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

test.each(["0.1.0", "0.1.0-full", "migration-0012"])("every deck and rank kept in %s is still its owner's", (name) => {
  const withNoCharacter = `insert into members select guild_id, '77', answers, rank_prompts, deck, '["Pap"]' from members limit 1`;
  const shelved = `insert into characters (guild_id, user_id, name, active, shelved)
    select guild_id, user_id, 'Polcon', 0, json_object('deck', json_replace(deck, '$[0]', 'Méreg'), 'ranks', json('["Bárd"]'))
    from members limit 1`;
  const before = [];
  const store = upgraded(`${shelved}; ${withNoCharacter}`, name, (old) => {
    const characters = old.prepare("select * from characters").all();
    for (const { guild_id, user_id, deck, ranks } of old.prepare("select * from members").all()) {
      const active = characters.find((row) => row.active && row.user_id === user_id && row.guild_id === guild_id);
      before.push([guild_id, user_id, active?.id ?? null, JSON.parse(deck), JSON.parse(ranks)]);
    }
    for (const { guild_id, user_id, id, shelved } of characters.filter((row) => row.shelved))
      before.push([guild_id, user_id, id, JSON.parse(shelved).deck, JSON.parse(shelved).ranks]);
  });
  expect(before.length).toBeGreaterThan(3);
  expect(store.sqlite.prepare("select count(*) from kept_decks").pluck().get()).toBe(before.length);
  for (const [guildId, userId, characterId, cards, ranks] of before)
    expect(decksOf(store, { guildId, userId, characterId })).toMatchObject([{ name: "", cards, ranks }]);
});

test("an active character that also had a shelved deck gets both, and sits down with the same as before", () => {
  const store = upgraded(`update characters set shelved = '{"deck":["Méreg"],"ranks":[]}'`, "0.1.0");
  const { guildId, userId, id, name } = store.characters.get(1);
  const owner = { guildId, userId, characterId: id };
  expect(decksOf(store, owner)).toMatchObject([{ name: "" }, { name, cards: ["Méreg"] }]);
  expect(chosenDeck(store, owner).cards).toHaveLength(27);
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
