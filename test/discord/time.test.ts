import { describe, expect, test } from "vitest";
import { checkBooks } from "../../src/features/registry/books.ts";
import { reopenBackup } from "../../src/tables/restore.ts";
import { DAY, dealLow, MINUTE, timedOutMoves } from "../faults/support.ts";
import { belongings, fund } from "../registry/support.ts";
import { world } from "../support/world.ts";

const HOUR = 60 * MINUTE;
const SLOW = { pace: "slow" };
const daysLeft = (w, where) => Math.round((w.table(where).deadline - w.store.now()) / DAY);

async function pass(w, days) {
  for (let step = 0; step < 4 * days; step += 1) await w.wait(6 * HOUR);
}

describe("being away", () => {
  test("stops a slow table's clock where it stood, and coming back gains nothing", async () => {
    const w = await world();
    await w.deal([w.anna, w.bela], SLOW);
    await pass(w, 1);
    await w.run(w.anna, "away", { days: 10 });
    expect(w.board().content).toContain(`until <t:${Math.round(w.table().awayUntil / 1000)}:f>`);
    await w.restart(4 * DAY);
    expect(daysLeft(w)).toBe(8);
    expect((await w.run(w.anna, "away", { days: 0 }, w.anna.dm)).text).toContain("45: 41");
    expect(daysLeft(w)).toBe(2);
    expect(w.board().content).not.toContain("🌴");
  });

  test("counts only while the table waits for them, and not at a live table", async () => {
    const w = await world();
    const live = w.guild.addChannel("élő");
    await w.deal([w.anna, w.bela], SLOW);
    await w.deal([w.bela, w.anna], {}, live);
    await w.run(w.bela, "away", { days: 7 });
    expect([daysLeft(w), daysLeft(w, live)]).toEqual([3, 0]);
    await w.run(w.anna, "draw");
    expect(daysLeft(w)).toBe(10);
    await w.run(w.bela, "draw");
    expect(daysLeft(w)).toBe(3);
  });

  test("is limited to 45 days in any year, and a refusal keeps the absence that is going on", async () => {
    const w = await world();
    for (const days of [21, 21]) {
      await w.run(w.anna, "away", { days });
      await w.wait(30 * DAY);
    }
    await w.run(w.anna, "away", { days: 2 });
    expect((await w.run(w.anna, "away", { days: 4 })).text).toContain("3 days left");
    expect(w.store.absences.until(w.anna.id, w.store.now())).toBeGreaterThan(w.store.now() + DAY);
    await w.wait(330 * DAY);
    expect((await w.run(w.anna, "away", { days: 21 })).text).toContain("You are away");
  });

  test("keeps a loser's card from being taken for them", async () => {
    const w = await world();
    for (const person of [w.anna, w.bela]) fund(w, person, { cards: "Bárd, Koldus" });
    await w.run(w.anna, "deck ranks", { ranks: "Bárd, Koldus" });
    await w.deal([w.anna, w.bela], { kind: "official", ...SLOW });
    await w.run(w.anna, "game resign");
    await w.run(w.anna, "away", { days: 10 });
    await pass(w, 10);
    // Going and coming back at once gains no time.
    for (let day = 0; day < 2; day += 1) {
      await w.run(w.anna, "away", { days: 1 });
      await w.wait(MINUTE);
      await w.run(w.anna, "away", { days: 0 });
      await pass(w, 1);
    }
    expect(belongings(w, w.anna).cards).toHaveLength(3);
    await pass(w, 1.25);
    expect(belongings(w, w.anna).cards).toHaveLength(2);
  });
});

describe("a pause", () => {
  test("begins when all have asked, and any player ends it", async () => {
    const w = await world();
    await w.deal([w.anna, w.bela, w.cili]);
    await w.run(w.anna, "game pause");
    await w.run(w.anna, "game pause");
    const request = w.channel.history.at(-1);
    expect([request.pings, w.board().id]).toEqual([[w.bela.id, w.cili.id], request.id]);
    await w.press(w.bela, "I agree", request);
    expect((await w.press(w.dani, "I agree", request)).text).toContain("do not sit");
    expect(w.table().paused).toBe(false);
    await w.run(w.cili, "game pause");
    await w.wait(20 * DAY);
    expect(w.board().content).toContain("have paused");
    expect((await w.run(w.anna, "draw")).text).toContain("/game resume");

    await w.press(w.bela, "Resume");
    expect(w.board().pings).toEqual([w.anna.id]);
    expect((await w.press(w.bela, "I agree", request, { stale: true })).text).toContain("Nobody asks");
    expect(timedOutMoves(w, w.table())).toEqual([]);
  });

  test("can be taken back, runs out, and gives way to a referee's", async () => {
    const w = await world();
    await w.deal();
    await w.run(w.anna, "game pause");
    await w.run(w.anna, "game resume");
    await w.run(w.bela, "game pause");
    expect(w.table().paused).toBe(false);
    await w.run(w.anna, "game pause");
    await w.wait(61 * DAY);
    expect([w.table().paused, timedOutMoves(w, w.table())]).toEqual([false, []]);

    for (const person of [w.anna, w.bela]) await w.run(person, "game pause");
    await w.run(w.referee, "referee pause", { reason: "vita" });
    await w.wait(61 * DAY);
    expect((await w.run(w.anna, "game resume")).text).toContain("by a referee");
  });
});

test("a referee sets the pace of new tables", async () => {
  const w = await world();
  await w.run(w.referee, "referee settings", { pace: "slow" });
  await w.run(w.anna, "katica new");
  await w.run(w.bela, "game new", { pace: "live" });
  expect([w.table().pace, w.table(w.channel.threads[0]).pace]).toEqual(["slow", "live"]);
});

describe("a game lost on time", () => {
  async function lostOnTime() {
    const w = await world();
    for (const person of [w.anna, w.bela, w.cili]) fund(w, person, { cards: "Koldus" });
    await w.run(w.bela, "deck ranks", { ranks: "Koldus" });
    await w.run(w.anna, "game new", { kind: "official", stake: 100 });
    await w.run(w.bela, "game join");
    await w.run(w.anna, "game start");
    await w.run(w.anna, "draw");
    await w.wait(6 * MINUTE);
    await w.run(w.bela, "game resign");
    expect([w.table().status, belongings(w, w.bela).gold, checkBooks(w.store)]).toEqual(["finished", 1000, []]);
    return w;
  }

  test.each([
    ["after three days", (w) => w.wait(3 * DAY)],
    ["when the loser says so", (w) => w.press(w.bela, "Pay now", w.channel.history.at(-1))],
    ["when a referee confirms it", (w) => w.run(w.referee, "referee confirm")],
  ])("is paid %s, once", async (_, release) => {
    const w = await lostOnTime();
    const notice = w.channel.history.at(-1);
    expect((await w.press(w.anna, "Pay now", notice)).text).toContain("for the losers");
    await release(w);
    expect((await w.press(w.bela, "Pay now", notice)).text).toContain("no stakes that wait");
    await w.wait(4 * DAY);
    expect(belongings(w, w.bela)).toEqual({ gold: 900, cards: ["alappakli"] });
    expect(checkBooks(w.store)).toEqual([]);
  });

  test("holds its gold and cards meanwhile, and a void frees them", async () => {
    const w = await lostOnTime();
    for (const terms of [{ give_gold: 950 }, { give: "Koldus" }]) {
      const { reply } = await w.run(w.bela, "trade offer", { player: w.cili, ...terms });
      expect((await w.press(w.bela, "Confirm", reply)).text).toContain("held");
    }
    const take = { player: w.bela, cards: "Koldus", reason: "próba" };
    expect((await w.run(w.referee, "referee take", take)).text).toContain("are held");
    expect((await w.run(w.referee, "referee games")).text).toContain("stakes held");
    await w.run(w.referee, "referee void", { reason: "kórházban volt" });
    await w.wait(4 * DAY);
    expect(belongings(w, w.bela).gold).toBe(1000);
    expect((await w.run(w.referee, "referee take", take)).text).toContain("Koldus");
    expect(checkBooks(w.store)).toEqual([]);
  });
});

describe("silence", () => {
  test("of everyone gives no result, and a record that holds", async () => {
    const w = await world();
    await dealLow(w);
    for (let turn = 0; turn < 2; turn += 1) await w.wait(6 * MINUTE);
    expect(w.table().status).toBe("void");
    expect(w.store.tallies.of(w.guild.id)).toEqual([]);
    expect((await w.run(w.referee, "audit")).text).toMatch(/^\*\*CLEAN/);
  });

  test.each([
    ["Katica", "katica new", {}, 2, 4],
    ["a team match", "game new", { teams: 2 }, 4, 8],
  ])("of everyone ends %s within three rounds", async (_, command, options, count, timeOuts) => {
    const w = await world();
    const [opener, ...others] = [w.anna, w.bela, w.cili, w.dani].slice(0, count);
    await w.run(opener, command, options);
    for (const person of others) await w.run(person, "game join");
    await w.run(opener, "game start");
    for (let wait = 0; wait < 20; wait += 1) await w.wait(6 * MINUTE);
    expect(w.table().status).toBe("void");
    expect(timedOutMoves(w, w.table()).filter(({ onTurn }) => onTurn)).toHaveLength(timeOuts);
  });

  test("for three turns in a row resigns a player, and a move in between starts the count again", async () => {
    const w = await world();
    await w.run(w.anna, "katica new");
    await w.run(w.bela, "game join");
    await w.run(w.anna, "game start");
    const discard = async (person, seat) => {
      while (w.table().status === "running" && w.up() === seat) {
        const moves = await person.autocomplete(w.channel, "katica play", "move");
        await w.run(person, "katica play", { move: moves.at(-1).value });
      }
    };
    for (const belaMoves of [false, false, true, false, false, false]) {
      expect(w.table().status).toBe("running");
      await discard(w.anna, 0);
      await (belaMoves ? discard(w.bela, 1) : w.wait(6 * MINUTE));
    }
    expect(w.story()).toContain("missed 3 turns in a row");
    expect([w.board().content, w.table().verdict]).toEqual(["🏆 The winner: **Anna**", "clean"]);
  });
});

test("a month of six slow tables, with a holiday, a pause and a silent player", async () => {
  const w = await world();
  const { anna, bela, cili, dani } = w;
  for (const person of [anna, bela, cili, dani]) fund(w, person, { cards: "alappakli" });
  const official = { kind: "official", stake: 50 };
  const places = {};
  for (const [name, people, options] of [
    ["holiday", [anna, bela], official],
    ["paused", [bela, cili], {}],
    ["silent", [cili, dani], official],
    ["three", [anna, bela, cili], {}],
    ["teams", [anna, bela, cili, dani], { teams: 2 }],
    ["deserted", [dani, anna], {}],
  ]) {
    places[name] = { people, channel: w.guild.addChannel(name) };
    await w.deal(people, { ...SLOW, ...options }, places[name].channel);
  }
  const table = (name) => w.table(places[name].channel);

  for (let day = 0; day < 31; day += 1) {
    if (day === 1) for (const person of [bela, cili]) await w.run(person, "game pause", {}, places.paused.channel);
    if (day === 2) await w.run(anna, "away", { days: 14 });
    if (day === 12) await w.run(cili, "game resume", {}, places.paused.channel);
    if (day === 8) await w.restart();
    for (const [name, { people, channel }] of Object.entries(places)) {
      const { status, paused, state } = table(name);
      if (status !== "running" || paused || name === "deserted") continue;
      const person = people[w.up(channel)];
      if (person === dani || (person === anna && day >= 2 && day < 16)) continue;
      const hasDrawn = state.players[w.up(channel)].hand.length > 2;
      const move = name === "silent" && hasDrawn ? "pass" : hasDrawn && day > 17 ? "pass" : "draw";
      await w.run(person, move, {}, channel);
    }
    await pass(w, 1);
    expect(checkBooks(w.store)).toEqual([]);
  }

  const lateSeats = (name) => new Set(timedOutMoves(w, table(name)).map(({ seat }) => seat));
  for (const name of ["holiday", "paused", "three"])
    expect([name, table(name).verdict, lateSeats(name).size]).toEqual([name, "clean", 0]);
  expect([table("silent").verdict, lateSeats("silent"), lateSeats("teams")]).toEqual([
    "clean",
    new Set([1]),
    new Set([3]),
  ]);
  expect(table("deserted").status).toBe("void");
  expect(w.store.heldStakes.due(Infinity)).toEqual([]);
  expect([anna, bela, cili, dani].reduce((sum, person) => sum + belongings(w, person).gold, 0)).toBe(4000);
  expect(bela.sees(bela.dm).filter(({ content }) => content.includes("Total"))).toHaveLength(4);
});

test("an agreed pause gives back the time that was left, and outlasts a break in time", async () => {
  const w = await world();
  await w.deal([w.anna, w.bela], SLOW);
  await pass(w, 1);
  await w.run(w.anna, "game pause");
  await w.press(w.bela, /./, w.bela.sees(w.bela.dm).at(-1));
  await w.restart(365 * DAY);
  await w.wait(MINUTE);
  expect(w.table().paused).toBe(true);
  await w.run(w.anna, "game resume");
  expect(daysLeft(w)).toBe(2);
});

test("a restored backup pays no held stake by itself", async () => {
  const w = await world();
  for (const person of [w.anna, w.bela]) fund(w, person);
  await w.deal([w.anna, w.bela], { kind: "official", stake: 100 });
  await w.wait(6 * MINUTE);
  await w.run(w.bela, "draw");
  await w.run(w.anna, "game resign");
  reopenBackup(w.store);
  await pass(w, 4);
  expect(w.story()).toContain("wait for a referee");
  expect(belongings(w, w.bela).gold).toBe(1000);
  await w.run(w.referee, "referee confirm");
  expect(belongings(w, w.bela).gold).toBe(1100);
});

test("an absence is kept only while it counts against the year's allowance", async () => {
  const w = await world();
  const kept = () => w.store.absences.endingAfter(w.anna.id, 0);
  await w.run(w.anna, "away", { days: 10 });
  w.skip(374 * DAY);
  await w.run(w.bela, "away", { days: 1 });
  expect(kept()).toHaveLength(1);
  w.skip(2 * DAY);
  await w.run(w.bela, "away", { days: 1 });
  expect(kept()).toEqual([]);
});
