import { expect, test } from "vitest";
import { carryOutImport } from "../../src/features/imports/import.ts";
import { planImport } from "../../src/features/imports/plan.ts";
import { checkBooks } from "../../src/features/registry/books.ts";
import { latestRolls } from "../../src/tables/latest-rolls.ts";
import { openTable } from "../../src/tables/lobby.ts";
import { resign, rollFreely } from "../../src/tables/players.ts";
import { CASUAL_POLICY } from "../../src/tables/policy.ts";
import { startGame } from "../../src/tables/start.ts";
import { emptyStore } from "../support/shortcuts.ts";
import { world } from "../support/world.ts";
import { fundCharacter, importCsv, refereeOf } from "./support.ts";

const HEADER = "card,serial,user_id,character,artist,designer";
const csv = (rows) => Buffer.from([HEADER, ...rows].join("\n"));
const userId = (number) => String(300000000000000001n + 10n * BigInt(number));

test("an export of 20,000 copies imports into an empty server unchanged, and can be reversed", async () => {
  const w = await world();
  const rows = Array.from({ length: 20_000 }, (_, index) => {
    const card = index < 300 ? `Harcos,${index + 1}` : "alappakli,";
    return `${card},${userId(index % 150)},A rettenthetetlen ${index % 150},${"Rajzoló ".repeat(5)},KLA`;
  });
  const load = (referee, bytes, where) =>
    w.run(referee, "referee import", { file: { name: "lapok.csv", bytes }, reason: "költözés" }, where);
  const exported = async (referee, where) => w.file(await w.run(referee, "referee export", {}, where), ".csv");
  expect((await load(w.referee, csv(rows))).text).toContain("New copies: 20000");
  const first = await exported(w.referee);

  const guild = w.discord.addGuild("Új");
  const [where, referee] = [guild.addChannel("iroda"), guild.addMember("Mesélő", { manageGuild: true })];
  await load(referee, Buffer.from(first), where);
  expect(await exported(referee, where)).toBe(first);

  await w.run(w.referee, "referee reverse", { receipt: 1, reason: "tévedés" });
  expect(w.store.copies.withOwners(w.guild.id)).toEqual([]);
  expect(checkBooks(w.store)).toEqual([]);
});

test("only the first thousand bad rows are named", () => {
  const told = importCsv(emptyStore(), "1", csv(Array(1500).fill(`Harcos,0,${userId(1)},Anna`)));
  expect([told[0].values, told.length, told.at(-1).values]).toEqual([{ count: 1500 }, 1002, { more: 500 }]);
});

test.each([
  ["the same file was imported", (store, bytes) => importCsv(store, "1", bytes), `alappakli,,${userId(1)},Anna`],
  ["its character was made", (store) => fundCharacter(store, "1", userId(2), "Béla"), `Harcos,9,${userId(2)},Béla`],
  [
    "its serial was issued",
    (store) => store.sqlite.exec("update copies set serial = 9 where serial = 1"),
    `Harcos,9,${userId(1)},Anna`,
  ],
])("an import stores nothing if %s while it was being read", (_, meanwhile, row) => {
  const store = emptyStore();
  fundCharacter(store, "1", userId(1), "Anna", { baseDeck: false, cards: "Harcos" });
  const plan = planImport(store, "1", csv([row]));
  meanwhile(store, csv([row]));
  const before = store.copies.withOwners("1");
  expect(() => carryOutImport(store, refereeOf("1"), plan, "test")).toThrow("changedMeanwhile");
  expect(store.copies.withOwners("1")).toEqual(before);
});

test("the latest rolls are those that reading the whole log would give", () => {
  let time = 0;
  const store = emptyStore({ now: () => ++time });
  const [anna, bela] = ["a", "b"].map((id) => ({ userId: id, name: id }));
  const deal = (guildId, channelId) => {
    const options = { guildId, game: "negyvenes", kind: "base", pace: "slow", teams: 0, stake: 0, firstUserId: "a" };
    return startGame(
      store,
      openTable(store, { ...options, policy: CASUAL_POLICY, judgeId: null }, channelId, [anna, bela]).id,
      anna,
    );
  };
  const long = deal("1", "long");
  for (let game = 0; game < 130; game += 1) {
    const [guildId, channelId] = game % 5 === 4 ? ["2", "far"] : ["1", "here"];
    resign(store, deal(guildId, channelId), "b");
    if (game % 7 === 0) rollFreely(store, guildId, channelId, anna, 6, "szabad");
    if (game === 120) resign(store, long, "b");
  }
  deal("1", "here");
  for (const [of, column, value] of [
    [{ userId: "a" }, "user_id", "a"],
    [{ channelId: "here" }, "channel_id", "here"],
  ]) {
    const all = store.sqlite.prepare(`select id from rolls where guild_id = '1' and ${column} = ? order by id`);
    for (const limit of [1, 30, 170, 1000])
      expect(latestRolls(store, "1", of, limit).map(({ id }) => id)).toEqual(all.pluck().all(value).slice(-limit));
  }
});
