import { describe, expect, test } from "vitest";
import { checkBooks } from "../../src/features/registry/books.ts";
import { DAY, delivered, lastDm, MINUTE } from "../faults/support.ts";
import { belongings, fund } from "../registry/support.ts";
import { dealStacked } from "../support/stacked.ts";
import { controlsOf, textOf, world } from "../support/world.ts";

const SLOW = { kind: "base", pace: "slow" };
const dms = (person) => person.sees(person.dm);
const dm = (person) => dms(person).at(-1);
const tap = (w, person, label) => w.press(person, label, dm(person));

async function dealt(hands = ["1 2", "1 2"], options = SLOW, worldOptions = {}) {
  const w = await world(worldOptions);
  const people = [w.anna, w.bela, w.cili];
  await dealStacked(
    w,
    hands.map((hand, seat) => [people[seat], ...[hand].flat()]),
    options,
  );
  return w;
}

test("an official game is played whole from one DM each: talk, a plan, a pause, resigning, the stake and a rematch", async () => {
  const w = await world();
  for (const person of [w.anna, w.bela]) fund(w, person, { cards: "Harcos, Bolond" });
  await w.bot.idle();
  const earlier = [w.anna, w.bela].map((person) => dms(person).length);
  await dealStacked(
    w,
    [
      [w.anna, "1 2"],
      [w.bela, "Harcos Bolond"],
    ],
    { kind: "official", pace: "slow", stake: 50 },
  );
  const expectOneEach = () =>
    expect([w.anna, w.bela].map((person, at) => dms(person).length - earlier[at])).toEqual([1, 1]);

  expect(lastDm(w.anna)).toMatch(/Béla\*\* · 2 cards · deck: 25.*Total 3.*Your turn.*Deadline/s);
  await w.fill(w.anna, await tap(w, w.anna, "Say something"), "Hosszú a tél, @everyone");
  expect(lastDm(w.bela)).toContain("Hosszú a tél, \\@everyone");
  await w.pick(w.bela, (await tap(w, w.bela, "Plan")).reply, "Draw to 31");
  await tap(w, w.anna, "Draw");
  expect(lastDm(w.anna)).toMatch(/Béla\*\* draws a card.*Your turn/s);
  expectOneEach();

  await tap(w, w.anna, "Ask for a pause");
  await tap(w, w.bela, "I agree to a pause");
  expect(lastDm(w.anna)).toContain("have paused");
  expect(lastDm(w.anna)).not.toContain("Your turn");
  await w.run(w.bela, "game resume", {}, w.bela.dm);
  expect(lastDm(w.anna) + lastDm(w.bela)).not.toMatch(/pause/i);
  expectOneEach();

  await w.confirm(w.bela, await tap(w, w.bela, "Resign"));
  expect(lastDm(w.bela)).toMatch(/The winner: \*\*Anna.*−50 gold.*yet to settle up/s);
  await w.press(w.bela, "Bolond", (await tap(w, w.bela, "Settle up")).reply);
  expect(lastDm(w.bela)).toMatch(/−Bolond \\#\d/);
  expect(lastDm(w.bela)).not.toContain("yet to settle");
  expect(lastDm(w.anna)).toMatch(/\+50 gold.*\+Bolond \\#\d/s);
  expect(belongings(w, w.anna).gold).toBe(1050);
  expectOneEach();

  await w
    .run(w.bela, "deck build")
    .then(({ reply }) => w.press(w.bela, "Back to the base", reply))
    .then((asked) => w.confirm(w.bela, asked));
  await tap(w, w.anna, "Rematch");
  expect(lastDm(w.bela)).toMatch(/A rematch is open at table 2.*Anna/);
  await tap(w, w.bela, "Rematch");
  expectOneEach();
  await tap(w, w.anna, "Start");
  if (w.table().status === "lobby") await tap(w, w.anna, "Accept");
  expect(w.table()).toMatchObject({ number: 2, status: "running" });
  for (const person of [w.anna, w.bela]) {
    expect(lastDm(person)).toMatch(/table 2.*Total/s);
    expect(dms(person).map(textOf).join()).toContain("The rematch was dealt at table 2");
  }
  expect(checkBooks(w.store)).toEqual([]);
});

test("a stake that is held, paid and voided is told in the one DM, also beside an erased rival", async () => {
  const w = await world();
  for (const person of [w.anna, w.bela]) fund(w, person);
  await w.deal([w.anna, w.bela], { kind: "official", pace: "slow", stake: 50 });
  await w.eachDraws([w.anna, w.bela]);
  const earlier = dms(w.anna).length;
  await w.wait(3 * DAY + MINUTE);
  await w.run(w.anna, "game resign");
  expect(lastDm(w.anna)).toContain("the stakes are held");
  expect(w.labels(dm(w.bela))).not.toContain("Pay now");
  expect((await w.run(w.anna, "game list")).text).toContain("A held stake");
  await tap(w, w.anna, "Pay now");
  expect([lastDm(w.anna), lastDm(w.bela)]).toEqual([
    expect.stringContaining("−50 gold"),
    expect.stringContaining("+50 gold"),
  ]);
  expect(lastDm(w.anna) + lastDm(w.bela)).not.toMatch(/held|yet to settle/);

  await w.run(w.referee, "referee void", { game: 1, reason: "áramszünet" });
  expect(lastDm(w.anna)).toMatch(/is void.*all 50 gold came back/s);
  expect(dms(w.anna)).toHaveLength(earlier);
  await w.confirm(w.bela, await w.run(w.bela, "privacy erase"));
  const untouched = w.bela.received.length;
  await tap(w, w.anna, "Rematch");
  expect(lastDm(w.anna)).toContain("A rematch is open");
  expect(w.bela.received.slice(untouched).filter(({ message }) => message?.channelId === w.bela.dm.id)).toEqual([]);
});

test("a slow championship's Ready is in the inbox, and its game takes plans but no pause or rematch", async () => {
  const w = await world();
  await w.run(w.referee, "championship new", { name: "Kupa", kind: "base", pace: "slow", format: "knockout" });
  for (const person of [w.anna, w.bela]) await w.run(person, "championship join");
  await w.run(w.referee, "championship start");
  for (const person of [w.anna, w.bela]) {
    const inbox = await w.run(person, "game list", {}, person.dm);
    expect(inbox.text).toContain("Say that you are ready");
    await w.press(person, "A) Ready", inbox.reply);
  }
  expect(w.labels(dm(w.anna))).toContain("Plan");
  expect(w.labels(dm(w.anna))).not.toContain("Ask for a pause");
  await w.confirm(w.anna, await tap(w, w.anna, "Resign"));
  expect(dms(w.anna).flatMap(w.labels)).not.toContain("Rematch");
});

describe("from a DM", () => {
  test("someone who has left the server can neither talk nor open a rematch", async () => {
    const w = await dealt(undefined, undefined, { expectErrors: true });
    const other = w.discord.addGuild("Máshol");
    other.addMember(w.anna);
    w.guild.removeMember(w.anna);
    expect((await w.run(w.anna, "say", { text: "Kitiltottak" }, w.anna.dm)).text).toContain("no longer on");
    await w.run(w.bela, "game resign");
    expect((await tap(w, w.anna, "Rematch")).text).toContain("no longer on");
    expect([w.story().includes("Kitiltottak"), w.table().number]).toEqual([false, 1]);
  });

  test("a rematch gets a thread if the channel is taken, and is refused if that is gone", async () => {
    const w = await dealt();
    await w.run(w.bela, "game resign");
    await w.run(w.cili, "game new");
    await tap(w, w.anna, "Rematch");
    expect(lastDm(w.bela)).toContain(`<#${w.channel.threads[0].id}>`);
    expect(dms(w.anna)).toHaveLength(1);

    const gone = await dealt();
    await gone.run(gone.bela, "game resign");
    gone.channel.delete();
    expect((await tap(gone, gone.anna, "Rematch")).text).toContain("cannot reach");
    expect([gone.store.tables.allLive(), lastDm(gone.anna)]).toEqual([[], expect.stringContaining("The winner")]);
  });

  test("with two games, /say does not guess at which", async () => {
    const w = await dealt();
    await w.deal([w.bela, w.anna], SLOW, w.guild.addChannel("másik"));
    expect((await w.run(w.bela, "say", { text: "Melyik?" }, w.bela.dm)).text).toContain("several games");
  });

  test("a refusal does not stay last, even with DMs switched off", async () => {
    const w = await dealt();
    await w.run(w.bela, "settings", { dms: "off" });
    await w.run(w.bela, "draw", {}, w.bela.dm);
    expect(lastDm(w.bela)).toContain("Total 3");
  });
});

describe("the DM", () => {
  test("comes anew with a turn, is edited otherwise, and stays below a refusal", async () => {
    const w = await dealt();
    const first = dm(w.bela).id;
    await w.run(w.anna, "say", { text: "Jövök" }, w.anna.dm);
    expect([dm(w.bela).id, lastDm(w.bela)]).toEqual([first, expect.stringContaining("Jövök")]);
    await w.run(w.bela, "draw", {}, w.bela.dm);
    expect(dms(w.bela).map(textOf)).toEqual([expect.stringContaining("turn"), expect.stringContaining("Total 3")]);
    const second = dm(w.bela).id;
    await w.run(w.anna, "draw");
    expect(dm(w.bela).id).not.toBe(second);
    expect(dms(w.bela).filter((message) => textOf(message).includes("Total"))).toHaveLength(1);
  });

  test("at a live table holds the hand and a link, and is left alone while the hand is", async () => {
    const w = await dealt(["1 2", "1 2"], { kind: "base" });
    expect([lastDm(w.bela).split("\n").length, controlsOf(dm(w.bela))]).toEqual([2, []]);
    const sent = () => w.bela.received.filter(({ message }) => message?.channelId === w.bela.dm.id).length;
    const before = sent();
    await w.run(w.anna, "say", { text: "Húzok" });
    await w.run(w.anna, "draw");
    expect(sent()).toBe(before);
    await w.run(w.bela, "draw");
    expect(sent()).toBe(before + 1);
  });

  test("is true though DMs were closed when the turn came", async () => {
    const w = await dealt();
    w.bela.dmsClosed = true;
    await w.run(w.anna, "draw");
    w.bela.dmsClosed = false;
    expect(lastDm(w.bela)).toContain("Your turn");
  });

  test("that Discord would not edit either is brought up to date after its rest", async () => {
    const w = await dealt();
    w.bela.dmsClosed = true;
    w.discord.faults.add({ method: "PATCH", path: w.bela.dm.id, answer: { code: 50007 } });
    await w.run(w.anna, "draw");
    expect(lastDm(w.bela)).not.toContain("Your turn");
    w.bela.dmsClosed = false;
    await w.wait(61 * MINUTE);
    expect(lastDm(w.bela)).toContain("Your turn");
  });

  test("stops saying that the clock stands, once the channel works again or an absence has ended", async () => {
    const w = await dealt(undefined, undefined, { expectErrors: true });
    w.channel.denyBot("ViewChannel");
    await tap(w, w.anna, "Draw");
    await expect.poll(() => lastDm(w.anna)).toContain("the clock has stopped");
    expect(dms(w.anna)).toHaveLength(1);
    w.channel.allowBot("ViewChannel");
    await delivered(w);
    expect(lastDm(w.anna) + lastDm(w.bela)).not.toContain("clock");

    await w.run(w.bela, "away", { days: 2 });
    expect(lastDm(w.anna)).toContain("clock stands still");
    await w.wait(2 * DAY + MINUTE);
    expect(lastDm(w.anna) + lastDm(w.bela) + w.board().content).not.toContain("clock stands still");
  });

  test("tells a long absence whole, in a file if need be", async () => {
    const w = await dealt();
    await w.run(w.bela, "plan", { draw_to: 40 });
    for (let turn = 0; turn < 2; turn += 1) {
      for (const letter of "ab") await w.run(w.anna, "say", { text: `${turn}${letter.repeat(1400)}` });
      await w.run(w.anna, "draw");
    }
    expect(lastDm(w.bela)).toMatch(/…\n.*1b{1400}.*Total/s);
    expect(w.file({ reply: dm(w.bela) }, ".txt")).toContain(`0${"a".repeat(1400)}`);
  });

  test("has one's own answers in its recap, and says what Méreg does", async () => {
    const w = await dealt(["Méreg 2", "1 2"], { kind: "friendly", pace: "slow" });
    await w.run(w.anna, "play", { card: "Méreg", target: "Béla" });
    expect(lastDm(w.bela)).toContain("made to pass at once, and then sit out");
    await tap(w, w.bela, "No answer");
    expect(lastDm(w.bela)).toMatch(/Béla\*\* does not answer.*Méreg made you pass/s);
    expect(lastDm(w.bela)).not.toContain("You have passed");
  });
});

describe("a request for a pause", () => {
  const isShown = (w, ...people) =>
    [textOf(w.board()), ...people.map(lastDm)].map((text) => text.includes("A pause is asked for"));

  test("stands on the board and in the DMs until it is declined or withdrawn, and a second one calls again", async () => {
    const w = await dealt();
    for (const end of [() => w.press(w.bela, "No pause"), () => w.run(w.anna, "game resume", {}, w.anna.dm)]) {
      const before = dm(w.bela).id;
      await w.run(w.anna, "game pause");
      expect(isShown(w, w.anna, w.bela)).toEqual([true, true, true]);
      expect([w.board().pings, dm(w.bela).id === before]).toEqual([[w.bela.id], false]);
      await end();
      expect(isShown(w, w.anna, w.bela)).toEqual([false, false, false]);
      expect(w.labels(dm(w.bela))).not.toContain("I agree to a pause");
    }
    await w.run(w.anna, "game pause");
    await w.wait(MINUTE);
    const before = dm(w.bela).id;
    await w.run(w.anna, "game pause");
    expect([w.board().pings, dm(w.bela).id === before]).toEqual([[w.bela.id], false]);
  });

  test("lapses, and an old agreement then counts for nothing", async () => {
    const w = await dealt(["1 2", "1 2", "1 2"]);
    await w.run(w.anna, "game pause");
    await w.press(w.bela, "I agree");
    await w.wait(2 * DAY);
    await w.run(w.anna, "draw");
    await w.wait(2 * DAY);
    expect(isShown(w, w.cili)).toEqual([false, false]);
    await w.run(w.cili, "game pause");
    expect(w.table().paused).toBe(false);
    expect(w.board().pings.toSorted()).toEqual([w.anna.id, w.bela.id].toSorted());
  });

  test("keeps the agreements that it has when someone asks again", async () => {
    const w = await dealt(["1 2", "1 2", "1 2"]);
    for (const person of [w.anna, w.bela, w.bela]) await w.run(person, "game pause");
    expect(w.board().pings).toEqual([w.cili.id]);
    await w.press(w.cili, "I agree");
    expect(w.table().paused).toBe(true);
  });

  test("is granted when the last holdout resigns, and dropped when the last asker does", async () => {
    const w = await dealt(["1 2", "1 2", "1 2"]);
    for (const person of [w.anna, w.bela]) await w.run(person, "game pause");
    await w.run(w.cili, "game resign");
    expect(w.table()).toMatchObject({ paused: true, pausedBy: "players", deadline: null });

    const other = await dealt(["1 2", "1 2", "1 2"]);
    await other.run(other.cili, "game pause");
    await other.run(other.cili, "game resign");
    expect([other.table().paused, ...isShown(other, other.anna)]).toEqual([false, false, false]);
  });
});

test("a turn lasts for talk until another person acts by hand", async () => {
  const w = await dealt(["Dáma 2", "1 2"]);
  const heard = async (person) => (await w.run(person, "say", { text: "Negyvene van" })).text.includes("heard you");
  expect(await heard(w.bela)).toBe(false);
  await w.run(w.anna, "play", { card: "Dáma", target: "Béla" });
  expect([await heard(w.anna), await heard(w.bela)]).toEqual([true, true]);
  await w.run(w.bela, "draw");
  await w.run(w.bela, "plan", { draw_to: 40 });
  await w.run(w.anna, "draw");
  // His plan has moved since her action, and ends nobody's turn.
  expect([await heard(w.anna), await heard(w.bela)]).toEqual([true, true]);

  const three = await dealt(["1 2", "1 2", "1 2"]);
  for (const person of [three.anna, three.bela]) await three.run(person, "draw");
  expect((await three.run(three.anna, "say", { text: "Késő" })).text).toContain("only on your own turn");
});

test("whoever has just moved cannot use up the talk of the one who is up", async () => {
  const w = await dealt();
  await w.run(w.anna, "draw");
  for (let times = 0; times < 5; times += 1) await w.run(w.anna, "say", { text: "Na?" });
  expect((await w.run(w.anna, "say", { text: "Na?" })).text).toContain("at most 5");
  expect((await w.run(w.bela, "say", { text: "Türelem" })).text).toContain("heard you");
});

test("a hand of Katica always leads to Resign, by More when it has no room", async () => {
  const w = await world();
  await w.run(w.anna, "katica new", { pace: "slow" });
  await w.run(w.bela, "game join");
  await w.run(w.anna, "game start");
  const people = [w.anna, w.bela];
  let needsMore = 0;
  for (let turn = 0; turn < 40 && w.table().status === "running"; turn += 1) {
    const person = people[w.up()];
    if (w.labels(dm(person)).includes("More…")) {
      needsMore += 1;
      expect(w.labels((await tap(w, person, "More…")).reply)).toContain("Resign");
      await tap(w, person, "Back");
    } else expect(w.labels(dm(person))).toContain("Resign");
    await w.settled(person.press(dm(person), controlsOf(dm(person))[0].custom_id));
  }
  expect(needsMore).toBeGreaterThan(0);
});

describe("the inbox", () => {
  async function busy() {
    const w = await world();
    for (const person of [w.anna, w.bela]) fund(w, person, { cards: "Harcos" });
    const far = w.discord.addGuild("Messze");
    w.store.people.saveGuild({ id: far.id, language: "en", refereeRoleId: null, pace: "live" });
    for (const person of [w.anna, w.bela]) far.addMember(person);
    const [there, staked, idle] = [far.addChannel("ott"), w.guild.addChannel("tét"), w.guild.addChannel("vár")];
    await w.bot.idle();
    await w.deal([w.anna, w.bela], { kind: "official", pace: "slow", stake: 5 }, staked);
    await w.run(w.anna, "game resign", {}, staked);
    await w.wait(DAY);
    await w.deal([w.anna, w.bela], SLOW);
    await w.deal([w.bela, w.anna], SLOW, idle);
    await w.deal([w.anna, w.bela], { kind: "base" }, there);
    const draft = await w.run(w.bela, "trade offer", { player: w.anna, give: "Harcos" });
    await w.press(w.bela, "Confirm and send", draft.reply);
    return { w, there, idle };
  }

  test("starts with what waits on every server, the soonest first, each with its button or link", async () => {
    const { w, there, idle } = await busy();
    const inDm = await w.run(w.anna, "game list", {}, w.anna.dm);
    expect(inDm.text).toMatch(
      new RegExp(
        `Your turn.*<#${there.id}>.*\\n.*A stake to settle.*\\n(.*(Your turn|An offer).*\\n){2}\\n.*<#${idle.id}>.*Béla`,
      ),
    );
    expect(w.labels(inDm.reply)).toHaveLength(4);
    expect((await w.press(w.anna, "A)", inDm.reply)).text).toContain("Your turn");
    expect(dms(w.anna).map(({ id }) => id)).toContain(inDm.reply.id);

    const here = await w.run(w.anna, "game list");
    expect([here.text, w.labels(here.reply).length]).toEqual([inDm.text, 3]);
    expect((await w.run(w.cili, "game list")).text).toContain("no such tables");
  });

  test("is offered after a move by DM", async () => {
    const { w, there } = await busy();
    const own = dms(w.anna).findLast(
      (message) => textOf(message).includes(`<#${w.channel.id}>`) && w.labels(message).includes("Draw"),
    );
    const moved = await w.press(w.anna, "Draw", own);
    const next = await w.press(w.anna, "Next", moved.reply);
    expect(next.text).toMatch(new RegExp(`<#${there.id}>.*Your turn`, "s"));
    expect(dms(w.anna).map(({ id }) => id)).toContain(own.id);
  });
});
