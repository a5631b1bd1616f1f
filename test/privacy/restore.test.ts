import { appendFileSync, copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { erasePerson } from "../../src/features/privacy/erase-person.ts";
import { copyDatabase } from "../../src/store/database.ts";
import { DAY } from "../faults/support.ts";
import { programFor } from "../hosting/program.ts";
import { refereeDoes, seatOfficial } from "../registry/steps.ts";
import { belongings, fund } from "../registry/support.ts";
import { restoreFrom } from "../support/restoring.ts";
import { world } from "../support/world.ts";
import { eraseSelf, expectSound, foundInFiles, knockoutOfFour, livedIn } from "./support.ts";

function hostOf(w) {
  const { run, folder } = programFor(w.discord, w.path);
  return {
    run,
    folder,
    backUp: (name = "then.db") => copyDatabase(w.store.sqlite, join(folder, name)),
    async erase(...args) {
      expect(await run(["erase", "--guild", w.guild.id, ...args]).ended).toMatchObject({ status: 0, stderr: "" });
    },
    /** `mishap` befalls the files while the bot is stopped. Gives what the host is told. */
    async restore(mishap = () => {}, name = "then.db") {
      await w.stop();
      mishap();
      const told = restoreFrom(w, join(folder, name));
      await w.start();
      return told;
    },
  };
}

const ruin = (w) => writeFileSync(w.path, "romok");
const isKnown = (w, person) => w.store.characters.everywhere(person.id).length > 0;

/** Anna is in the backup, and is erased after it. */
async function erasedSinceBackup() {
  const w = await world();
  const host = hostOf(w);
  fund(w, w.anna);
  host.backUp();
  await eraseSelf(w, w.anna);
  return { w, host, list: `${w.path}.erased`, key: `${w.path}.erased-key` };
}

test("a restore over a ruined database erases again whoever was erased since, and says who", async () => {
  const { w, zsofia, secrets } = await livedIn();
  const host = hostOf(w);
  host.backUp();
  await eraseSelf(w, zsofia);
  const told = await host.restore(() => ruin(w));
  expect(told).toContain(`Erased again: user ${zsofia.id} on server ${w.guild.id}`);
  expect(told).not.toContain("is back");
  for (const file of [w.path, `${w.path}.erased`]) expect(foundInFiles(file, secrets)).toEqual([]);
  expect(belongings(w, w.anna).gold).toBe(900);
  expectSound(w);
});

test("a name that only Discord knew goes again from what others wrote", async () => {
  const w = await world();
  const host = hostOf(w);
  const fox = w.guild.addMember("Ravasz Róka", { nickname: "Vuk" });
  fund(w, fox, { name: "Vándor" });
  await w.run(w.bela, "roll", { sides: 6, reason: "Ravasz Rókának és (Vukkal), nem Vukovárnak" });
  host.backUp();
  await eraseSelf(w, fox);
  await host.restore();
  expect(w.store.sqlite.prepare("select reason from rolls").pluck().get()).toBe(
    "Anonymous 1 és (Anonymous 1), nem Vukovárnak",
  );
});

test("whoever came back before the backup stays, also after an older one was restored", async () => {
  const { w, host } = await erasedSinceBackup();
  fund(w, w.bela);
  await eraseSelf(w, w.bela);
  // The first backup knows Anna, and not Béla.
  await host.restore();
  for (const person of [w.anna, w.bela]) fund(w, person, { gold: 7 });
  host.backUp("later.db");
  expect(await host.restore(undefined, "later.db")).not.toContain("Erased again");
  expect([w.anna, w.bela].map((person) => belongings(w, person).gold)).toEqual([7, 7]);

  await eraseSelf(w, w.anna);
  await host.restore(undefined, "later.db");
  expect([isKnown(w, w.anna), isKnown(w, w.bela)]).toEqual([false, true]);
});

test("an erasure on one server, and that of a whole server, reach no other", async () => {
  const w = await world();
  const host = hostOf(w);
  const [second, third] = ["Második", "Harmadik"].map((name) => w.discord.addGuild(name));
  for (const guild of [w.guild, second, third])
    await w.run(guild.addMember(w.anna), "roll", { sides: 6, reason: "x" }, guild.addChannel("kocka"));
  host.backUp();
  await host.erase("--user", w.anna.id);
  await host.erase("--guild", third.id);
  const told = await host.restore(() => ruin(w));
  expect(told.match(/(?<=Erased again: )[^,]*/g)).toEqual([
    `user ${w.anna.id} on server ${w.guild.id}`,
    `server ${third.id}`,
  ]);
  expect(w.store.sqlite.prepare("select guild_id, user_id from rolls").raw().all()).toEqual([
    [w.guild.id, "01"],
    [second.id, w.anna.id],
  ]);
  expect(foundInFiles(w.path, [third.id])).toEqual([]);
});

describe("in a backup where the erased person", () => {
  async function atStake(...people) {
    const w = await world();
    for (const person of people) fund(w, w[person], { cards: "Harcos, Börtön" });
    await seatOfficial(
      w,
      people.map((person) => [w[person], ["Harcos", "Börtön"]]),
    );
    for (const person of people) if (w.table().status === "lobby") await w.run(w[person], "game start");
    return { w, host: hostOf(w) };
  }

  /** Gives what the host is told. Nobody else has less than in the backup, however long the clock runs. */
  async function voidEraseAndRestore(w, host, erased, other) {
    host.backUp();
    const before = belongings(w, other);
    await refereeDoes(w, "void", { game: 1 });
    expect((await eraseSelf(w, erased)).text).toContain("is erased");
    const told = await host.restore();
    for (let day = 0; day < 2; day += 1) await w.wait(5 * DAY);
    expect(belongings(w, other)).toEqual(before);
    expect(w.store.sqlite.prepare("select count(*) from holds").pluck().get()).toBe(0);
    expect(foundInFiles(w.path, [erased.id, erased.name])).toEqual([]);
    expectSound(w);
    return told;
  }

  test("is in a running game, it is voided", async () => {
    const { w, host } = await atStake("anna", "bela");
    expect(await voidEraseAndRestore(w, host, w.anna, w.bela)).toContain("Games voided: 1.");
    expect(w.story()).toContain("one of its players has had their data erased");
  });

  test.each(["winner", "loser"])("is the %s of a held stake, it is not paid", async (role) => {
    const { w, host } = await atStake("anna", "bela");
    const [winner, loser] = w.up() === 0 ? [w.anna, w.bela] : [w.bela, w.anna];
    await w.run(winner, "draw");
    await w.wait(DAY);
    await w.run(loser, "game resign");
    expect(w.store.heldStakes.at(w.table().id)).toBeDefined();
    const [erased, other] = role === "winner" ? [winner, loser] : [loser, winner];
    expect(await voidEraseAndRestore(w, host, erased, other)).toContain("stakes were not paid: 1.");
  });

  test.each([
    ["owes", "anna", "bela"],
    ["is owed", "bela", "anna"],
  ])("%s a card, it does not change hands", async (_, erased, other) => {
    const { w, host } = await atStake("anna", "bela");
    await w.run(w.anna, "game resign");
    expect(await voidEraseAndRestore(w, host, w[erased], w[other])).toContain("stakes were not paid: 1.");
  });

  test("owes a card, another loser's debt stands", async () => {
    const { w, host } = await atStake("anna", "bela", "cili");
    for (const person of [w.anna, w.bela]) await w.run(person, "game resign");
    host.backUp();
    await refereeDoes(w, "void", { game: 1 });
    await eraseSelf(w, w.anna);
    await host.restore();
    const debtors = w.store.debts.atTable(w.table().id).map(({ loserId }) => w.store.characters.get(loserId).name);
    expect(debtors).toEqual(["Béla"]);
    expectSound(w);
  });

  test("has signed up, they are struck off", async () => {
    const w = await world();
    const host = hostOf(w);
    await w.run(w.referee, "championship new", { name: "Kupa", kind: "base", fee: 100 });
    for (const person of [w.anna, w.bela]) {
      fund(w, person);
      await w.run(person, "championship join");
    }
    host.backUp();
    await w.run(w.anna, "championship leave");
    await eraseSelf(w, w.anna);
    expect(await host.restore()).toContain("Championships left: 1.");
    expect(w.store.sqlite.prepare("select name from entrants").pluck().all()).toEqual(["Béla"]);
    expect(w.store.sqlite.prepare("select gold from characters order by id").pluck().all()).toEqual([0, 900]);
    expectSound(w);
  });

  test("plays a match, they are dropped, and the other match stays", async () => {
    const w = await world();
    const host = hostOf(w);
    const [first, second] = await knockoutOfFour(w);
    host.backUp();
    await w.run(first.loser, "game resign", {}, first.thread);
    await eraseSelf(w, first.loser);
    expect(await host.restore()).toContain("Championships left: 1.");
    expect([first, second].map(({ thread }) => w.table(thread).status)).toEqual(["void", "running"]);
    expect([first.winner, second.winner, second.loser].map((person) => belongings(w, person).gold)).toEqual([
      900, 900, 900,
    ]);
    await w.press(w.referee, "Resume", (await w.run(w.referee, "championship show")).reply);
    const { rounds } = JSON.parse(w.file(await w.run(w.referee, "championship export"), ".json"));
    expect(rounds[0].matches).toContainEqual(expect.objectContaining({ winner: first.winner.name, by: "walkover" }));
    expect(foundInFiles(w.path, [first.loser.id, first.loser.name])).toEqual([]);
    expectSound(w);
  });
});

describe("the list of erasures", () => {
  test("loses nothing in a crash, and the database that is set aside keeps no trace", async () => {
    const w = await world();
    const host = hostOf(w);
    fund(w, w.anna);
    host.backUp();
    w.store.sqlite.pragma("secure_delete = off");
    erasePerson(w.store, { userId: w.anna.id });
    const told = await host.restore(() => expect(foundInFiles(w.path, [w.anna.id])).toEqual([w.anna.id]));
    const [, kept] = /kept as (.*)\.\n/.exec(told);
    expect(readdirSync(dirname(kept))).toHaveLength(1);
    expect([foundInFiles(w.path, [w.anna.id]), foundInFiles(kept, [w.anna.id])]).toEqual([[], []]);
  });

  test.each([
    ["missing", (list) => rmSync(list)],
    ["cut short", (list) => writeFileSync(list, readFileSync(list).subarray(0, 40))],
  ])("is mended from the database if it is %s", async (_, spoil) => {
    const { w, host, list } = await erasedSinceBackup();
    const whole = readFileSync(list, "utf8");
    expect(await host.restore(() => spoil(list))).not.toMatch(/is back|may be back/);
    expect([isKnown(w, w.anna), readFileSync(list, "utf8")]).toEqual([false, whole]);

    await w.stop();
    spoil(list);
    await (await programFor(w.discord, w.path).start()).stop();
    expect(readFileSync(list, "utf8")).toBe(whole);
  });

  test("is read past a damaged line, which the host is told of", async () => {
    const { w, host, list } = await erasedSinceBackup();
    const told = await host.restore(() => {
      ruin(w);
      writeFileSync(list, `{"at":17\n${readFileSync(list)}`);
      appendFileSync(list, "\0\0\0");
    });
    expect([told, isKnown(w, w.anna)]).toEqual([expect.stringMatching(/Damaged lines in .*: 2\./), false]);
  });

  test("stops no restore if it or its key is lost, and works once they are found", async () => {
    const { w, host, list, key } = await erasedSinceBackup();
    const safe = (file) => join(host.folder, file === key ? "key" : "list");
    for (const file of [list, key]) copyFileSync(file, safe(file));
    const allLost = () => {
      ruin(w);
      for (const file of [list, key]) rmSync(file);
    };
    expect(await host.restore(allLost)).toContain("There was no list of erasures");
    expect(await host.restore(() => copyFileSync(safe(list), list))).toContain("their key is not in");
    expect(isKnown(w, w.anna)).toBe(true);
    expect((await host.run(["doctor"]).ended).stdout).toMatch(/note +privacy .*could not repeat: 1/);
    await host.restore(() => copyFileSync(safe(key), key));
    expect(isKnown(w, w.anna)).toBe(false);
  });

  test("has none from before it was kept, which the host is told of", async () => {
    const { w, host, list } = await erasedSinceBackup();
    w.store.sqlite.exec("update erasures set mark = null");
    expect(await host.restore(() => rmSync(list))).toMatch(
      /erased on \d{4}-.* is back, since that version kept no list/,
    );
  });

  test("shows the doctor that a backup was copied into place", async () => {
    const { w, host } = await erasedSinceBackup();
    await w.stop();
    copyFileSync(join(host.folder, "then.db"), w.path);
    expect(await host.run(["doctor"]).ended).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/FAIL +privacy .*has not had: 1/),
    });
  });
});
