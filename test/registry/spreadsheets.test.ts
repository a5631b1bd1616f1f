import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { issueDraft } from "../../src/features/academy/academy.ts";
import { draftMark } from "../../src/features/academy/drafts.ts";
import { fullName } from "../../src/features/registry/characters.ts";
import { tempFolder } from "../support/world.ts";
import { refereeDoes, registryWorld, shown, snapshot, trade } from "./steps.ts";
import { belongings, fund } from "./support.ts";

const input = (name) => readFileSync(new URL(`../fixtures/inputs/${name}`, import.meta.url), "utf8");
const upload = (w, csv, referee = w.referee, where = w.channel) =>
  w.run(referee, "referee import", { file: { name: "lapok.csv", bytes: Buffer.from(csv) }, reason: "költözés" }, where);
const purses = (w) => Object.fromEntries(w.store.characters.onServer(w.guild.id).map((c) => [fullName(c), c.gold]));

function importByCommandLine(w, csv) {
  const file = join(tempFolder(), "lapok.csv");
  writeFileSync(file, csv);
  return promisify(execFile)(
    process.execPath,
    ["bin/negyvenes.js", "registry", "import", file, "--guild", w.guild.id],
    { env: { ...process.env, DATABASE_PATH: w.path } },
  ).catch((failure) => failure);
}

describe("an amount", () => {
  test("is refused by its line if a comma may have cut it", async () => {
    const w = await registryWorld();
    for (const [csv, line, text] of [
      [input("split-amount.csv"), 2, "2,480"],
      ["user_id,character,gold,notes\n,Tűzkő,2,480", 2, "2,480"],
      ["user_id,character,gold\n\n,,\n,Zille,5\n,Tűzkő, 12, 480 arany", 5, "12,480 arany"],
      ["user_id,character,gold,level\n,Zille,5,3\n,Tűzkő,2,480.00,4", 3, "2,480.00"],
      ['user_id,gold,character,notes\n,2,480,"Kő, Tűz"', 2, "2,480"],
      ["user_id,character,card,quantity,gold\n,Tűzkő,alappakli,1,000", 2, "1,000"],
    ])
      expect(shown(await upload(w, csv))).toContain(`Line ${line}: A comma may have cut the amount “${text}”`);
    expect(purses(w)).toEqual({});
  });

  test("may stand before a column of numbers", async () => {
    const w = await registryWorld();
    await upload(w, "user_id,character,gold,xp\n,Egy,2,480\n,Kettő,7,15");
    await upload(w, 'user_id,character,gold,notes\n,Három,"3",480');
    await upload(w, "user_id;character;gold;notes\n;Négy;4;480");
    await upload(w, "user_id,character,card,gold,serial\n,Öt,Harcos,5,120");
    expect(purses(w)).toEqual({ Egy: 2, Kettő: 7, Három: 3, Négy: 4, Öt: 5 });
  });

  test("is read however it is grouped", async () => {
    const w = await registryWorld();
    await upload(w, input("grouped-amounts.csv"));
    expect(purses(w)).toEqual({ Tűzkő: 2480, Zille: 2480, Ödön: 2480 });
    const forms = ["2\u202f480 arany", "2'480", "2.480,-", "2480,0", "\u200e2\u2060480.", "2,480E+03", "２４８０"];
    await upload(w, ["azonosító;karakter;arany", ...forms.map((form, n) => `;Vándor #${n};${form}`)].join("\n"));
    expect(Object.values(purses(w))).toEqual(Array(3 + forms.length).fill(2480));
    expect((await upload(w, "azonosító;karakter;arany\n;Zille;-")).text).toContain("Nothing has changed");
  });

  test("is never cut short or rounded", async () => {
    const w = await registryWorld();
    const forms = ["2,48", "2.480,50", "2k", "2E+03", "2.480.00", "1.000,000", "0.500", "-5", "24 80", "2,5E+00"];
    const answer = await upload(w, ["azonosító;karakter;arany", ...forms.map((form) => `;Zille;${form}`)].join("\n"));
    for (const form of forms) expect(shown(answer)).toContain(`“${form}” is not an amount`);
  });
});

describe("a row of totals", () => {
  test("is left out, and the answer says so", async () => {
    const w = await registryWorld();
    expect((await upload(w, input("totals-row.csv"))).text).toContain(
      "Not imported: the totals, by name and line: Összesen (4)",
    );
    for (const row of ["TOTAL:,,350", ",Mindösszesen,350", "Összesen (2 fő),2,350", "Zille összesen,,250", ",,350,Σ"]) {
      const csv = input("totals-row.csv").replace("Összesen,,350", row);
      expect((await upload(w, csv)).text).toMatch(/^Nothing has changed.*the totals/);
    }
    expect(purses(w)).toEqual({ Tűzkő: 100, Zille: 250 });
  });

  test("is no row that has an account or a card, or only a note about totals", async () => {
    const w = await registryWorld();
    const rows = [`Total,${w.anna.id},1,,`, "Sum,,2,alappakli,", "Zille,,3,,összesen", "Total Eclipse,,4,,"];
    await upload(w, ["character,user_id,gold,card,notes", ...rows].join("\n"));
    expect(purses(w)).toEqual({ Total: 1, Sum: 2, Zille: 3, "Total Eclipse": 4 });
  });
});

describe("a file that is imported again", () => {
  async function imported(csv = input("quantity.csv")) {
    const w = await registryWorld();
    fund(w, w.bela);
    const own = csv.replace("312345678901234567", w.anna.id);
    await upload(w, own);
    return { w, csv: own };
  }

  test("issues no copy that was traded away, and says why", async () => {
    const { w, csv } = await imported();
    await trade(w, w.anna, { player: w.bela, give: "2x Élet" });
    const before = snapshot(w.store, ["interventions"]);
    expect(shown(await upload(w, csv))).toMatch(
      /New copies: 0.*parted with them since.*Line 2: \*\*Ödön\*\*, 2 × Élet/s,
    );
    expect(snapshot(w.store, ["interventions"])).toEqual(before);
    expect((await upload(w, csv.replace(/,2\s*$/, ",3"))).text).toContain("New copies: 1");
    expect(belongings(w, w.anna).cards).toEqual(["Élet #3"]);
  });

  test("does not undo a referee's taking, with a serial or without", async () => {
    const { w, csv } = await imported("user_id,character,card,serial\n312345678901234567,Ödön,Pap,2");
    const both = `${csv}\n${w.anna.id},Ödön,alappakli,`;
    await upload(w, both);
    await refereeDoes(w, "take", { player: w.anna, cards: "Pap, alappakli" });
    expect(shown(await upload(w, both))).toMatch(/1 × Pap #2\n.*1 × alappakli/);
    expect(belongings(w, w.anna).cards).toEqual([]);
  });

  test("issues its copies anew once it has been reversed", async () => {
    const { w, csv } = await imported();
    await refereeDoes(w, "reverse", { receipt: 3 });
    expect(belongings(w, w.anna).cards).toEqual([]);
    await upload(w, csv);
    expect(belongings(w, w.anna).cards).toEqual(["Élet #1", "Élet #2"]);
  });
});

test("a full export with an invented card says what an empty server must do first, and then imports", async () => {
  const w = await registryWorld();
  async function invent(guild, referee, where) {
    await w.run(referee, "academy card", { name: "Sárkány", points: 3, print_run: 5 }, where);
    const asker = { guildId: guild.id, userId: referee.id, isReferee: true };
    issueDraft(w.store, asker, "card", draftMark(w.store.drafts.find(asker, "card")));
  }
  const guild = w.discord.addGuild("Másik");
  const there = [guild.addMember("Mesélő", { manageGuild: true }), guild.addChannel("asztal")];
  await w.restart();
  w.store.people.saveGuild({ id: guild.id, language: "en", refereeRoleId: null, pace: "live" });
  await invent(w.guild, w.referee, w.channel);
  expect((await w.run(w.referee, "referee export")).text).not.toContain("invented");
  fund(w, w.anna, { cards: "Sárkány #4" });

  const exported = await w.run(w.referee, "referee export", { full: true });
  expect(exported.text).toMatch(/invented cards.*Sárkány.*academy card/);
  const csv = w.file(exported, ".csv");
  expect((await upload(w, csv, ...there)).text).toMatch(
    /does not know these cards: Sárkány.*first issue.*academy card/,
  );
  await invent(guild, ...there);
  await upload(w, csv, ...there);
  expect(w.file(await w.run(there[0], "referee export", { full: true }, there[1]), ".csv")).toBe(csv);
});

describe("a row with no user id and the name of someone's character", () => {
  const SHEET =
    "user_id,character,card,serial,gold\n,Holló,Tükör,7,300\n,Holló,Pap,1,\n,Zille,Harcos,2,\n,Varjú,Pap,2,";
  const YES = "They are the same";

  async function asked(csv = SHEET, options = {}) {
    const w = await registryWorld(options);
    await w.run(w.anna, "character new", { name: "Holló" });
    await w.run(w.bela, "character new", { name: "Varjú #12" });
    const before = snapshot(w.store, ["interventions"]);
    const question = await upload(w, csv);
    expect(snapshot(w.store, ["interventions"])).toEqual(before);
    return { w, question };
  }

  test("is asked about, naming each, and the button imports once, after a restart too", async () => {
    const { w, question } = await asked();
    expect(question.text).toMatch(/^\*\*Are these the same characters\?\*\*.*\n-# Nothing has been imported yet/);
    expect(shown(question).split("\n").slice(2)).toEqual([
      `**Holló** (<@${w.anna.id}>) would get, from lines 2, 3: 300 gold; 2 copies (Tükör #7, Pap #1)`,
      `**Varjú #12** (<@${w.bela.id}>) would get, from line 5: 1 copy (Pap #2)`,
    ]);
    await w.restart();
    await Promise.all([1, 2].map(() => w.press(w.referee, YES, question.reply, { stale: true })));
    expect(belongings(w, w.anna)).toEqual({ gold: 300, cards: ["Tükör #7", "Pap #1"] });
    expect((await w.press(w.referee, YES, question.reply, { stale: true })).text).not.toContain("Imported");
    expect(shown(await w.run(w.referee, "referee log")).match(/`import`.*költözés/g)).toHaveLength(1);
    expect((await upload(w, SHEET)).text).toContain("Nothing has changed");
  });

  test("gives nothing if the referee cancels", async () => {
    const { w, question } = await asked();
    await w.press(w.referee, "Cancel", question.reply);
    await w.press(w.referee, YES, question.reply, { stale: true });
    expect(purses(w)).toEqual({ Holló: 0, "Varjú #12": 0 });
  });

  test("is asked about again if the name has passed to someone else", async () => {
    const { w, question } = await asked();
    await w.run(w.anna, "character rename", { name: "Sas" });
    await w.run(w.cili, "character new", { name: "Holló" });
    const again = await w.press(w.referee, YES, question.reply);
    expect(again.text).toContain(`**Holló** (<@${w.cili.id}>)`);
    expect(w.store.copies.withOwners(w.guild.id)).toEqual([]);
    await w.press(w.referee, YES, again.reply);
    expect(belongings(w, w.cili).gold).toBe(300);
  });

  test("gives nothing if a copy has been issued since, or the referee has sat down to play", async () => {
    const { w, question } = await asked();
    fund(w, w.dani, { cards: "Harcos #2" });
    expect((await w.press(w.referee, YES, question.reply)).text).toContain("imported nothing");
    await refereeDoes(w, "take", { player: w.dani, cards: "Harcos" });
    fund(w, w.referee);
    await w.run(w.referee, "game new", { kind: "official" });
    expect((await w.press(w.referee, YES, question.reply, { stale: true })).text).toContain("official table");
    expect(belongings(w, w.anna)).toEqual({ gold: 0, cards: [] });
  });

  test.each(["holló", "@Holló", "Holló\u2060.", "Varjú 12"])("is asked about when it is written %s", async (name) => {
    const { w, question } = await asked(`user_id,character,gold\n,${name},5`, { language: "hu" });
    expect(w.labels(question.reply)).toHaveLength(2);
  });

  test("is refused by the command line, which says how to mend the file", async () => {
    const { w } = await asked();
    const refused = await importByCommandLine(w, SHEET);
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringMatching(/user_id column.*Holló.*2, 3.*Varjú/s) });
    const mended = SHEET.replaceAll(",Holló", ",Holló #2").replace(",Varjú", `${w.bela.id},Varjú`);
    expect((await importByCommandLine(w, mended)).stdout).toContain("New copies: 4");
    expect([belongings(w, w.anna).cards, belongings(w, w.bela).cards]).toEqual([[], ["Pap #2"]]);
  }, 60_000);
});

test("an import's answer counts as a look at those who wait in an official lobby", async () => {
  const w = await registryWorld();
  for (const person of [w.anna, w.referee]) fund(w, person);
  await w.run(w.anna, "game new", { kind: "official" });
  expect((await upload(w, "user_id,character,gold\n,Anna,5")).text).toContain("holds 1000");
  await w.run(w.referee, "game join");
  expect(w.store.tables.seats(w.table().id).map(({ name }) => name)).toEqual(["Anna"]);
});
