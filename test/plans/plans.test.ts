import { describe, expect, test } from "vitest";
import { visitsInGame } from "../../bench/visits.ts";
import { setPlan } from "../../src/features/plans/plans.ts";
import { reopenBackup } from "../../src/tables/restore.ts";
import { DAY, lastDm } from "../faults/support.ts";
import { dealStacked } from "../support/stacked.ts";
import { controlsOf, textOf, world } from "../support/world.ts";

/** Anna is up. Each holds the first two of their cards, and draws the rest in turn. */
async function dealt(hands, options = {}, worldOptions = {}) {
  const w = await world(worldOptions);
  const people = [w.anna, w.bela, w.cili, w.dani];
  const seats = hands.map((hand, seat) => [people[seat], ...[hand].flat()]);
  await dealStacked(w, seats, { kind: "friendly", pace: "slow", undrawn: true, ...options });
  return w;
}

const LOW = ["1 2 3 4 5 6", "1 2 3 4 5 6"];
const held = (w, seat) => w.table().state.players[seat].hand.length;
const hand = async (w, person) => (await w.run(person, "hand")).text;

describe("a plan", () => {
  test("goes on past its first move, is not stopped by a rival's draw or swap, and says why it stopped", async () => {
    const w = await dealt(LOW);
    expect((await w.run(w.bela, "plan", { draw_to: 10 })).text).toContain("draws to 10, and calls forty");
    expect(held(w, 1)).toBe(2);
    await w.run(w.anna, "draw");
    expect([held(w, 1), w.up()]).toEqual([3, 0]);
    await w.run(w.anna, "swap", { cards: "1" });
    expect([held(w, 1), w.up()]).toEqual([4, 0]);
    await w.run(w.anna, "draw");
    expect([held(w, 1), w.up()]).toEqual([4, 1]);
    expect(lastDm(w.bela)).toMatch(
      /Anna.. draws.*Béla.. draws.*Anna.. swaps.*Béla.. draws.*Your turn.*reached its figure/s,
    );
    await w.run(w.bela, "draw");
    expect(await hand(w, w.bela)).not.toContain("stopped");
    expect(await hand(w, w.bela)).toContain("Your plan calls forty");
  });

  test("acts at once on its owner's turn; two plans are told in one message, which calls one player", async () => {
    const w = await dealt(LOW);
    await w.run(w.bela, "plan", { draw_to: 20 });
    const posts = () =>
      w.bela.received.filter(({ kind, message }) => kind === "message" && message?.channelId === w.bela.dm.id);
    const before = posts().length;
    await w.run(w.anna, "plan", { draw_to: 15 });
    expect([held(w, 0), held(w, 1), w.up()]).toEqual([5, 5, 0]);
    const stories = w.channel.history.map(textOf).filter((text) => text.includes("draws a card"));
    expect(stories.map((text) => text.match(/draws a card/g).length)).toEqual([6]);
    expect(w.board().pings).toEqual([w.anna.id]);
    expect(posts()).toHaveLength(before);
    expect(before).toBeGreaterThan(0);
  });

  test("calls forty, for a game that audits clean and counts", async () => {
    const w = await dealt(["1 2 3 4 5", "10 10 9 9 2"]);
    await w.run(w.bela, "plan", { draw_to: 40 });
    for (let turn = 0; turn < 4; turn += 1) await w.run(w.anna, "draw");
    expect(w.table()).toMatchObject({ status: "finished", verdict: "clean" });
    expect((await w.run(w.cili, "leaderboard")).text).toMatch(/1\. Béla/);
    expect(w.store.plans.at(w.table().id)).toEqual([]);
    expect(w.story() + w.file(await w.run(w.referee, "audit"), "-1.txt")).not.toMatch(/plan|terv/i);
  });

  test("does not call forty when that is switched off, or by default in a team match", async () => {
    const w = await dealt(["1 2 3 4 5", "10 10 9 9 2"]);
    await w.run(w.bela, "plan", { draw_to: 40, forty: false });
    for (let turn = 0; turn < 4; turn += 1) await w.run(w.anna, "draw");
    expect([w.table().status, w.up()]).toEqual(["running", 1]);

    const teams = await dealt(["1 2", "1 2", "1 2", "1 2"], { teams: 2 });
    expect((await teams.run(teams.bela, "plan", { draw_to: 20 })).text).toMatch(/draws to 20\.$/m);
  });

  test.each([
    ["its hand changes", (w) => w.run(w.anna, "play", { card: "Vadász", target: "Béla" }), "your hand has changed"],
    ["a rival passes", (w) => w.run(w.anna, "pass"), "another player has passed"],
  ])("stops when %s, and the rival's move stands", async (_, act, why) => {
    const w = await dealt(["Vadász 2", "1 2"], { kind: "base" });
    await w.run(w.bela, "plan", { draw_to: 30 });
    await act(w);
    if (w.table().state.pending) await w.run(w.anna, "choose", { option: "-" });
    expect(w.up()).toBe(1);
    expect(lastDm(w.bela)).toContain(why);
    expect(lastDm(w.bela)).toContain("Your plan calls forty");
  });

  test.each([
    ["a card is played", (w) => w.run(w.anna, "play", { card: "Dáma", target: "Cili" }), "played a card"],
    [
      "someone talks",
      (w) => w.run(w.anna, "say", { text: "Cilinek negyvene van" }).then(() => w.run(w.anna, "draw")),
      "has spoken",
    ],
    ["someone resigns", (w) => w.run(w.cili, "game resign").then(() => w.run(w.anna, "draw")), "has resigned"],
  ])("at a table of three, stops when %s", async (_, act, why) => {
    const w = await dealt(["Dáma 2", "1 2", "1 2"], { kind: "base" });
    await w.run(w.bela, "plan", { draw_to: 30 });
    await act(w);
    expect([held(w, 1), w.up()]).toEqual([2, 1]);
    expect(lastDm(w.bela)).toContain(why);
  });

  test("in a duel, goes on through a card and talk that leave its hand alone", async () => {
    const w = await dealt(["Dáma 2", "1 2"], { kind: "base" });
    await w.run(w.bela, "plan", { draw_to: 30 });
    await w.run(w.anna, "say", { text: "Megnézem" });
    await w.run(w.anna, "play", { card: "Dáma", target: "Béla" });
    expect([held(w, 1), w.up()]).toEqual([3, 0]);
  });

  test("is not stopped by what happened before it was set", async () => {
    const w = await dealt(["Dáma 2", "1 2", "1 2"], { kind: "base" });
    await w.run(w.anna, "say", { text: "Figyeljetek" });
    await w.run(w.anna, "play", { card: "Dáma", target: "Cili" });
    await w.run(w.bela, "pass");
    await w.run(w.anna, "plan", { draw_to: 30 });
    await w.run(w.cili, "draw");
    expect([held(w, 0), w.up()]).toEqual([2, 2]);
  });

  test("waits for a choice, a Kémszem's target and a pause, and goes on through an absence and a restart", async () => {
    const w = await dealt(["Dáma 2", ["1 2", "Kémszem"]]);
    await w.run(w.bela, "plan", { draw_to: 40 });
    await w.run(w.anna, "play", { card: "Dáma", target: "Béla" });
    expect([held(w, 1), w.up()]).toEqual([2, 1]);
    await w.run(w.bela, "choose", { option: "-" });
    expect([held(w, 1), w.up()]).toEqual([2, 1]);
    await w.run(w.bela, "use", { rank: "Kémszem", target: "Anna" });
    expect([held(w, 1), w.up()]).toEqual([3, 0]);

    await w.run(w.referee, "referee pause", { reason: "vita" });
    await w.run(w.anna, "plan", { draw_to: 3 });
    expect(held(w, 0)).toBe(1);
    await w.run(w.bela, "away", { days: 5 });
    await w.restart(DAY);
    await w.run(w.referee, "referee resume", { reason: "eldőlt" });
    expect([held(w, 0), held(w, 1), w.up()]).toEqual([2, 4, 0]);
  });

  test("counts as its owner's move, so that no turn is missed", async () => {
    const w = await dealt(LOW);
    await w.run(w.bela, "plan", { draw_to: 30 });
    await w.run(w.anna, "draw");
    expect(w.store.log.moves(w.table().id).at(-1)).toMatchObject({ seat: 1, madeBy: "player", onTurn: true });
  });

  test("plays on against a computer in one answer", async () => {
    const w = await world();
    for (const command of ["game new", "game computer", "game start"]) await w.run(w.anna, command);
    const { text } = await w.run(w.anna, "plan", { draw_to: 31 });
    expect(w.store.log.moves(w.table().id).filter(({ isPlanned }) => isPlanned).length).toBeGreaterThan(0);
    expect(text).toMatch(/stopped drawing|over/);
  });

  test("ends with Cancel, with its button, at a void and at a restore", async () => {
    const w = await dealt(LOW);
    const plans = () => w.store.plans.at(w.table().id);
    for (const end of [
      () => w.run(w.bela, "plan", { cancel: true }),
      () => w.press(w.bela, "End the plan", w.bela.sees(w.bela.dm).at(-1)),
      () => reopenBackup(w.store),
      () => w.run(w.referee, "referee void", { reason: "vége" }),
    ]) {
      await w.run(w.bela, "plan", { draw_to: 30 });
      expect(plans()).toHaveLength(1);
      await end();
      expect(plans()).toEqual([]);
    }
  });

  test("is in its owner's export, and in nobody else's", async () => {
    const w = await dealt(LOW);
    await w.run(w.bela, "plan", { draw_to: 33 });
    const exported = async (person) => JSON.parse(w.file(await w.run(person, "privacy export"), ".json")).servers[0];
    expect((await exported(w.bela)).plans).toEqual([{ game: 1, drawTo: 33, forty: true, stopped: null }]);
    expect((await exported(w.anna)).plans).toEqual([]);
  });
});

const offered = ({ reply }) => controlsOf(reply).flatMap(({ options = [] }) => options.map(({ label }) => label));

describe("the panel", () => {
  test("offers the safe figure first, and its menu sets the plan", async () => {
    const w = await dealt(["1 2", "1 2"], { kind: "base" });
    const panel = await w.press(w.bela, "Plan", (await w.run(w.bela, "hand")).reply);
    expect(offered(panel).slice(0, 3)).toEqual(["Draw to 31", "Draw to 35", "Draw to 40"]);
    expect(panel.text).toContain("can guess");
    const silent = await w.press(w.bela, "Do not call forty", panel.reply);
    expect(w.store.plans.at(w.table().id)).toEqual([]);
    expect((await w.pick(w.bela, silent.reply, "Draw to 35")).text).toMatch(/draws to 35\.$/m);
  });

  test("counts the deck's special cards", async () => {
    const w = await dealt(["1 2", "20 2"]);
    expect(offered(await w.run(w.bela, "plan"))[0]).toBe("Draw to 35");
    const low = await dealt(["1 2 3", "1 2 20"]);
    expect(offered(await low.run(low.bela, "plan"))[0]).toBe("Draw to 21");
  });

  test("makes no move by being opened, nor by a button from before the turn came", async () => {
    const w = await dealt(LOW);
    const early = await w.run(w.bela, "plan");
    await w.run(w.anna, "draw");
    const again = await w.pick(w.bela, early.reply, "Draw to 31");
    expect(again.text).toMatch(/changed nothing.*acts at once/s);
    expect([held(w, 1), w.store.plans.at(w.table().id)]).toEqual([2, []]);
    const buttons = controlsOf(again.reply).filter(({ options }) => !options);
    expect(buttons.filter(({ custom_id }) => /^(setPlan|move)/.test(custom_id))).toEqual([]);
    await w.pick(w.bela, again.reply, "Draw to 31");
    expect(held(w, 1)).toBe(3);
  });

  test("that was opened during a pause makes no move after it", async () => {
    const w = await dealt(LOW);
    await w.run(w.referee, "referee pause", { reason: "vita" });
    const panel = await w.run(w.anna, "plan");
    await w.run(w.referee, "referee resume", { reason: "eldőlt" });
    expect((await w.pick(w.anna, panel.reply, "Draw to 31")).text).toContain("acts at once");
    expect(held(w, 0)).toBe(2);
  });

  test("remembers that forty was switched off", async () => {
    const w = await dealt(LOW);
    await w.run(w.bela, "plan", { forty: false });
    expect((await w.run(w.bela, "plan", { draw_to: 40 })).text).toMatch(/draws to 40\.$/m);
  });

  test("works in a DM, in Hungarian", async () => {
    const w = await world({ language: "hu" });
    await w.deal([w.anna, w.bela], { pace: "slow", kind: "base" });
    const panel = await w.run(w.bela, "plan", {}, w.bela.dm);
    expect(w.bela.sees(w.bela.dm)).toEqual([panel.reply]);
    await w.pick(w.bela, panel.reply, "Húzás 31 pontig");
    expect(w.bela.sees(w.bela.dm).map(textOf)).toEqual([expect.stringContaining("A terved 31 pontig húz")]);
    expect(controlsOf(w.bela.sees(w.bela.dm)[0]).length).toBeGreaterThan(2);
  });
});

test("bad input is told its cause, privately", async () => {
  const w = await dealt(LOW);
  const [meadow, byHand, lobby] = ["rét", "kézi", "váró"].map((name) => w.guild.addChannel(name));
  for (const command of ["katica new", "game computer", "game start"]) await w.run(w.anna, command, {}, meadow);
  await w.deal([w.anna, w.bela], { mode: "hand" }, byHand);
  await w.run(w.anna, "game new", {}, lobby);
  for (const [person, values, where, cause] of [
    [w.anna, { draw_to: 30 }, meadow, "only for Negyvenes"],
    [w.anna, { draw_to: 30 }, byHand, "played by hand"],
    [w.anna, { draw_to: 30 }, lobby, "not started"],
    [w.cili, { draw_to: 30 }, w.channel, "do not sit"],
    [w.anna, { draw_to: 30, cancel: true }, w.channel, "not both"],
  ]) {
    const { text, reply } = await w.run(person, "plan", values, where);
    expect([text, reply.onlyFor]).toEqual([expect.stringContaining(cause), person.id]);
  }
  const { id } = w.table();

  for (const drawTo of [0, 41])
    expect(() => setPlan(w.store, w.store.tables.get(id), w.bela.id, { drawTo })).toThrow("plan.refuse.figure");
  expect(w.store.plans.at(id)).toEqual([]);
});

test("plans leave fewer than half the visits", () => {
  const total = (usesPlans) =>
    Array.from({ length: 20 }, (_, game) => visitsInGame(`test ${game}`, usesPlans)).reduce((a, b) => a + b);
  expect(total(true)).toBeLessThan(total(false) / 2);
});
