import { describe, expect, test } from "vitest";
import { hasUnclaimed, makeClaim } from "../../src/features/imports/claims.ts";
import { claimControls, rulingControls } from "../../src/features/imports/controls.ts";
import { erasePerson } from "../../src/features/privacy/erase-person.ts";
import { eraseServer } from "../../src/features/privacy/erase-server.ts";
import { exportPerson } from "../../src/features/privacy/export.ts";
import { fullName } from "../../src/features/registry/characters.ts";
import { interact } from "../../src/sandbox/world/interaction.ts";
import { ask, begun, playOut } from "../championships/support.ts";
import { DAY, refereeDoes, registryWorld, shown } from "../registry/steps.ts";
import { belongings, fund, importCsv } from "../registry/support.ts";
import { backUp } from "../support/restoring.ts";
import { workbookOf } from "../support/workbook.ts";
import { controlsOf, textOf } from "../support/world.ts";

const SHEET = [
  ["Ödön #9349", "Kati", "Tükör #7", 4321],
  ["Zille", "Peti", "Pap #2", 50],
  ["Árnyék", null, null, 0],
];
const crowd = (count) => Array.from({ length: count }, (_, n) => [`Vándor ${n + 1}`, `Játékos ${n + 1}`]);

async function movedIn(rows = SHEET, options = {}) {
  const w = await registryWorld(options);
  importCsv(w.store, w.guild.id, workbookOf([["Név", "Játékos", "Lapok", "Arany"], ...rows]));
  return w;
}

/** Presses a control on a private message, as the door and the desk have them. */
async function open(w, person, control) {
  const { reply: source } = await w.run(person, "help");
  const data = { custom_id: control.id(), component_type: 2 };
  return w.settled(interact(w.discord.world, { type: 3, person, channel: w.channel, data, source }));
}
const door = (w, person) => open(w, person, claimControls.claim);
const desk = (w, person = w.referee) => open(w, person, rulingControls.claims);
const claim = async (w, person, name) => w.pick(person, (await door(w, person)).reply, name);
const menusOf = ({ reply }) => controlsOf(reply).filter(({ options }) => options);
const namesIn = (answer) => menusOf(answer).flatMap(({ options }) => options.map(({ label }) => label));

/** Chooses claims from the first menu, which approves, or the second. */
async function choose(w, menu, ...labels) {
  const list = await desk(w);
  const { custom_id, options } = menusOf(list)[menu];
  const values = labels.map((wanted) => options.find(({ label }) => label === wanted).value);
  return w.settled(w.referee.select(list.reply, custom_id, values));
}
const approving = (w, ...labels) => choose(w, 0, ...labels);
const dms = (person) => person.sees(person.dm).map((message) => shown({ text: textOf(message) }));
const tasks = (w) => w.store.hooks.flatMap((hooks) => hooks.refereeTasks?.(w.guild.id) ?? []);
const owned = (w, person) => w.store.characters.of(w.guild.id, person.id).map(fullName);
const log = async (w) => shown(await w.run(w.referee, "referee log"));

describe("a member", () => {
  test("is told kindly when there is nothing to claim", async () => {
    const w = await registryWorld();
    fund(w, w.bela);
    expect(hasUnclaimed(w.store, w.guild.id)).toBe(false);
    const { text, reply } = await door(w, w.anna);
    expect([text, controlsOf(reply)]).toEqual([expect.stringContaining("No character is waiting"), []]);
  });

  test("sees only names until the claim is approved", async () => {
    const w = await movedIn();
    expect(hasUnclaimed(w.store, w.guild.id)).toBe(true);
    expect(namesIn(await door(w, w.anna))).toEqual(["Árnyék", "Ödön #9349", "Zille"]);
    expect(shown(await claim(w, w.anna, "Ödön #9349"))).toContain("**Ödön #9349**: your claim is waiting");
    await w.run(w.anna, "collection", { character: "Ödön #9349" });
    await w.run(w.anna, "character use", { character: "Ödön #9349" });
    await w.run(w.anna, "character show");
    expect((await desk(w, w.anna)).text).toMatch(/referee/);
    const seen = w.anna.received.flatMap(({ message }) =>
      message ? [textOf(message), JSON.stringify(controlsOf(message))] : [],
    );
    expect([...seen, exportPerson(w.store, w.anna.id)].join()).not.toMatch(/\b4321\b|Tükör|Kati\b/);

    await w.confirm(w.referee, await approving(w, "Ödön #9349 → Anna"));
    expect(belongings(w, w.anna)).toEqual({ gold: 4321, cards: ["Tükör #7"] });
    expect(dms(w.anna)).toEqual([expect.stringContaining("**Ödön #9349** is yours")]);
    expect(await log(w)).toContain(`linked Ödön #9349 to <@${w.anna.id}> · approving their claim`);
  });

  test("can reach each of several hundred names", async () => {
    const w = await movedIn(crowd(400));
    await claim(w, w.anna, "Vándor 1");
    let page = await door(w, w.anna);
    const seen = new Set(namesIn(page));
    for (let turn = 0; turn < 5; turn += 1) {
      page = await w.press(w.anna, "▶", page.reply);
      for (const name of namesIn(page)) seen.add(name);
    }
    expect(seen.size).toBe(400);
    expect((await w.pick(w.anna, page.reply, "Vándor 400")).text).toContain("**Vándor 400**: your claim is waiting");
  });

  test("who makes a character of that name is offered the claim, and makes it once", async () => {
    const w = await movedIn();
    const offer = await w.run(w.anna, "character new", { name: "zille" });
    expect(w.labels(offer.reply)).toEqual(["Claim Zille"]);
    for (const _ of [1, 2]) await w.press(w.anna, "Claim", offer.reply, { stale: true });
    expect([w.store.claims.openOnServer(w.guild.id).length, owned(w, w.anna)]).toEqual([1, []]);
  });

  test("who leaves off the number may claim it, or make a new one all the same", async () => {
    const w = await movedIn();
    const offer = await w.run(w.anna, "character new", { name: "Ödön" });
    expect([w.labels(offer.reply), owned(w, w.anna)]).toEqual([["Make a new one", "Claim Ödön #9349"], []]);
    await w.confirm(w.anna, offer);
    await w.run(w.anna, "character new", { name: "Ödön #1" });
    expect(owned(w, w.anna)).toEqual(["Ödön", "Ödön #1"]);
  });

  test("withdraws a claim, and a question that was open about it then does nothing", async () => {
    const w = await movedIn();
    const made = await claim(w, w.anna, "Zille");
    const question = await approving(w, "Zille → Anna");
    expect((await w.pick(w.anna, made.reply, "Zille")).text).toContain("you withdrew");
    expect((await w.confirm(w.referee, question)).text).toContain("None of those claims");
    expect([tasks(w), owned(w, w.anna)]).toEqual([[], []]);
  });

  test("cannot flood the referees", async () => {
    const w = await movedIn(crowd(7));
    for (const n of [1, 2, 3, 4, 5]) await claim(w, w.anna, `Vándor ${n}`);
    expect((await claim(w, w.anna, "Vándor 6")).text).toContain("at most 5 claims waiting");
    for (let round = 0; round < 20; round += 1)
      await w.pick(w.bela, (await claim(w, w.bela, "Vándor 7")).reply, "Vándor 7");
    expect((await claim(w, w.bela, "Vándor 7")).text).toContain("at most 20 claims a day");
    await w.wait(DAY);
    expect((await claim(w, w.bela, "Vándor 7")).text).toContain("your claim is waiting");
  });

  test("is told when a claim lapses, and nothing of it is kept for long", async () => {
    const w = await movedIn();
    await claim(w, w.anna, "Zille");
    await w.wait(13 * DAY);
    expect(tasks(w)).toHaveLength(1);
    await w.wait(DAY);
    expect([tasks(w), dms(w.anna)]).toEqual([[], [expect.stringContaining("has lapsed")]]);
    await w.wait(14 * DAY);
    expect(w.store.claims.of(w.guild.id, w.anna.id)).toEqual([]);
  });

  test("with closed DMs is called by a mention that gives nothing away", async () => {
    const w = await movedIn(SHEET, { dmsClosed: true });
    await claim(w, w.anna, "Zille");
    await w.confirm(w.referee, await choose(w, 1, "Zille → Anna"));
    const post = w.channel.history.at(-1);
    expect(textOf(post)).toBe(`📬 <@${w.anna.id}>, there is news of your claim for a character.`);
    expect((await w.press(w.bela, "My claims", post)).text).not.toContain("declined");
    expect((await w.press(w.anna, "My claims", post)).text).toContain("**Zille**: a referee declined");
    expect((await claim(w, w.anna, "Zille")).text).toContain("declined your claim for Zille");
    expect(await log(w)).toContain(`declined the claim of <@${w.anna.id}> for Zille`);
  });
});

describe("a referee", () => {
  test("is called to each new claim, under one task whose key only a new claim changes", async () => {
    const w = await movedIn();
    const calls = [];
    w.store.hooks.push({ onRefereeNeeded: (guildId) => calls.push(guildId) });
    await claim(w, w.anna, "Zille");
    const [first] = tasks(w);
    const made = await claim(w, w.bela, "Árnyék");
    expect(tasks(w)).toMatchObject([
      { text: { values: { count: 2 } }, buttons: [{ id: "claims" }], channelId: w.channel.id },
    ]);
    const [{ key }] = tasks(w);
    expect(key).not.toBe(first.key);
    await w.pick(w.bela, made.reply, "Árnyék");
    expect([tasks(w)[0].key, calls]).toEqual([key, [w.guild.id, w.guild.id]]);
  });

  test("sees rivals side by side with the hint, approves several at once, and the loser is told", async () => {
    const w = await movedIn();
    await claim(w, w.anna, "Ödön #9349");
    await claim(w, w.cili, "Zille");
    await claim(w, w.bela, "Ödön #9349");
    expect(
      shown(await desk(w))
        .split("\n")
        .slice(1, 3),
    ).toEqual([
      `⚠️ **Ödön #9349**, rival claims: <@${w.anna.id}> (Anna); <@${w.bela.id}> (Béla) · in the sheet: Kati`,
      `**Zille** → <@${w.cili.id}> (Cili) · in the sheet: Peti`,
    ]);
    expect((await approving(w, "Ödön #9349 → Anna", "Ödön #9349 → Béla")).text).toContain("Choose one of them");
    const question = await approving(w, "Ödön #9349 → Béla", "Zille → Cili");
    expect(question.text).toContain(`does not get it: <@${w.anna.id}>`);
    expect(owned(w, w.bela)).toEqual([]);
    await w.restart();
    await w.confirm(w.referee, question);
    expect([w.anna, w.bela, w.cili].map((person) => owned(w, person))).toEqual([[], ["Ödön #9349"], ["Zille"]]);
    expect(dms(w.anna)).toEqual([expect.stringContaining("went to another member")]);
    expect(w.store.sqlite.prepare("select * from player_hints").all()).toEqual([]);
  });

  test("is asked again if a rival has come since the question", async () => {
    const w = await movedIn();
    await claim(w, w.anna, "Zille");
    const question = await w.press(w.referee, "Approve those with no rival (1)", (await desk(w)).reply);
    await claim(w, w.bela, "Zille");
    expect((await w.confirm(w.referee, question)).text).toContain(`does not get it: <@${w.bela.id}>`);
    expect(owned(w, w.anna)).toEqual([]);
  });

  test("approves a whole community page by page, however long its names are", async () => {
    const w = await movedIn(
      crowd(60).map(([name], n) => [`${name} ${"*".repeat(20)}`, n < 30 ? "_".repeat(90) : "Kati"]),
      { language: "hu" },
    );
    for (const [n, { id }] of w.store.characters.onServer(w.guild.id).entries()) {
      const member = w.guild.addMember(`${n}${"~".repeat(n < 30 ? 30 : 1)}`);
      makeClaim(
        w.store,
        { guildId: w.guild.id, channelId: w.channel.id },
        { userId: member.id, name: member.name },
        id,
      );
    }
    while (tasks(w).length > 0) {
      const list = await desk(w);
      expect(list.text).toMatch(/kié a fiók\.$/);
      const question = await w.press(w.referee, "A nem vitatottak", list.reply);
      expect(question.text.match(/<@/g)).toHaveLength(menusOf(list)[0].options.length);
      await w.confirm(w.referee, question);
    }
    expect(hasUnclaimed(w.store, w.guild.id)).toBe(false);
  });

  test("who approves their own claim is logged as such", async () => {
    const w = await movedIn();
    await claim(w, w.referee, "Zille");
    const question = await approving(w, "Zille → Mesélő");
    expect(question.text).toContain("you, which the log will say");
    await w.confirm(w.referee, question);
    expect(await log(w)).toContain("approving their claim · ⚠️ to their own account");
  });

  test("is held to the rules of linking, and the other claims still go through", async () => {
    const w = await movedIn();
    for (const person of [w.anna, w.referee]) fund(w, person);
    for (let n = 0; n < 19; n += 1) fund(w, w.bela, { name: `Régi ${n}`, gold: 0, baseDeck: false });
    await claim(w, w.anna, "Ödön #9349");
    for (const name of ["Árnyék", "Zille"]) await claim(w, w.bela, name);
    await w.run(w.anna, "game new", { kind: "official" });
    await w.run(w.referee, "game join");
    const question = await approving(w, "Ödön #9349 → Anna", "Árnyék → Béla", "Zille → Béla");
    expect(question.text).toMatch(
      /Ödön.*goes on waiting: They sit at an official table.*\n.*Zille.*at most 20 characters/,
    );
    await w.confirm(w.referee, question);
    expect([owned(w, w.anna), owned(w, w.bela)[0], owned(w, w.bela).length]).toEqual([["Anna"], "Árnyék", 20]);
    expect(w.store.characters.active(w.guild.id, w.bela.id).name).toBe("Régi 18");
    expect((await approving(w, "Zille → Béla")).text).toContain("Nothing can be approved now");
  });

  test("ends claims by linking or retiring with the command too", async () => {
    const w = await movedIn();
    await claim(w, w.anna, "Zille");
    await claim(w, w.bela, "Árnyék");
    const stale = await door(w, w.dani);
    await refereeDoes(w, "character", { character: "Zille", action: "link", player: w.cili });
    await refereeDoes(w, "character", { character: "Árnyék", action: "retire" });
    expect([w.anna, w.bela, w.cili].flatMap(dms)).toEqual(
      ["went to another member", "or retired", "now belongs to"].map((text) => expect.stringContaining(text)),
    );
    expect((await w.pick(w.dani, stale.reply, "Zille")).text).toContain("no longer waiting");
    expect(tasks(w)).toEqual([]);
  });
});

test("claims are exported and erased, and so is a hint that names the person", async () => {
  const w = await movedIn([
    ["Zille", "Anna"],
    ["Árnyék", "Peti"],
  ]);
  for (const person of [w.anna, w.bela]) await claim(w, person, "Zille");
  const [server] = JSON.parse(exportPerson(w.store, w.anna.id)).servers;
  expect(server.claims).toEqual([{ character: "Zille", madeAs: "Anna", status: "open", at: expect.any(String) }]);
  const stored = () =>
    JSON.stringify(
      ["claims", "player_hints"].flatMap((table) => w.store.sqlite.prepare(`select * from ${table}`).all()),
    );
  erasePerson(w.store, { userId: w.anna.id });
  expect(stored()).not.toMatch(new RegExp(`Anna|${w.anna.id}`));
  expect(stored()).toMatch(/Béla.*Peti/);
  eraseServer(w.store, w.guild.id);
  expect(stored()).toBe("[]");
});

test("a claimed character that is merged into the claimant's own counts as approved, and its rival as lost", async () => {
  const w = await movedIn();
  fund(w, w.anna);
  for (const person of [w.anna, w.bela]) await claim(w, person, "Zille");
  const { id } = w.store.characters.onServer(w.guild.id).find(({ name }) => name === "Zille");
  await refereeDoes(w, "character", { character: "Zille", action: "merge", into: "Anna" });
  expect(dms(w.anna).join()).toContain("approved");
  expect([w.store.claims.of(w.guild.id, w.bela.id)[0].status, w.store.playerHints.of(id)]).toEqual(["lost", undefined]);
});

test("after a restore a claim waits again, and no older button approves one", async () => {
  const w = await movedIn();
  await claim(w, w.anna, "Zille");
  const question = await approving(w, "Zille → Anna");
  const restore = backUp(w);
  await claim(w, w.bela, "Árnyék");
  const list = await desk(w);
  await restore();
  await claim(w, w.cili, "Ödön #9349");
  const { custom_id, options } = menusOf(list)[0];
  const lost = options.find(({ label }) => label === "Árnyék → Béla").value;
  expect((await w.settled(w.referee.select(list.reply, custom_id, [lost]))).text).toMatch(/None of/);
  await w.confirm(w.referee, question);
  expect(owned(w, w.anna)).toEqual([]);
  await w.confirm(w.referee, await approving(w, "Zille → Anna"));
  expect([belongings(w, w.anna), owned(w, w.cili)]).toEqual([{ gold: 50, cards: ["Pap #2"] }, []]);
});

test("an entrant gets a claimed character during a championship, whose prize stays with the one that entered", async () => {
  const w = await begun({ format: "knockout", kind: "official", purse: 500 }, 2, (w) =>
    importCsv(w.store, w.guild.id, workbookOf([["Név", "Játékos", "Lapok", "Arany"], ...SHEET])),
  );
  await claim(w, w.anna, "Zille");
  await w.confirm(w.referee, await approving(w, "Zille → Anna"));
  await w.run(w.anna, "character use", { character: "Zille" });
  await playOut(w, () => "Anna");
  const purses = w.store.characters.of(w.guild.id, w.anna.id).map(({ name, gold }) => [name, gold]);
  expect(Object.fromEntries(purses)).toEqual({ Anna: 1500, Zille: 50 });
});

test("a referee who has entered a championship approves no entrant's claim", async () => {
  const w = await movedIn();
  await ask(w, w.referee, "new", { name: "Téli kupa", format: "knockout", kind: "official" });
  for (const person of [w.anna, w.referee]) {
    fund(w, person);
    await w.press(person, "Join");
  }
  await claim(w, w.anna, "Zille");
  expect((await approving(w, "Zille → Anna")).text).toContain("Nothing can be approved now");
});
