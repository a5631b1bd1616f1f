import { describe, expect, test } from "vitest";
import { DAY, MINUTE } from "../faults/support.ts";
import { dealOfficial, dmsOf, refereeDoes, shown, trade } from "../registry/steps.ts";
import { belongings, fund } from "../registry/support.ts";
import { backUp } from "../support/restoring.ts";
import { textOf } from "../support/world.ts";
import {
  ask,
  begun,
  getReady,
  goldOf,
  named,
  openMatches,
  placeOf,
  playGame,
  playOut,
  reason,
  rule,
  signedUp,
  state,
} from "./support.ts";

const FINAL = { format: "knockout", fee: 500 };
const purses = (w) => goldOf(w, "Anna", "Béla");
const show = (w, person = w.referee) => ask(w, person, "show");
const log = async (w) => shown(await w.run(w.referee, "referee log"));

async function wonByAnna(terms = FINAL) {
  const w = await begun(terms);
  await playOut(w, () => "Anna");
  return w;
}

describe("a step that would end it", () => {
  test.each([
    ["bela", "leave", {}],
    ["referee", "drop", { player: "Béla", reason }],
    ["referee", "result", { winner: "Anna", reason }],
  ])("by %s's %s first shows who is paid, and acts on its button, once", async (who, command, values) => {
    const w = await begun(FINAL);
    await getReady(w, (await openMatches(w))[0]);
    const asked = await ask(w, w[who], command, values);
    const question = { reply: structuredClone(asked.reply) };
    expect(asked.text).toMatch(/[Rr]ound 1, .*voided at table 1.*Out: Béla.*ends the championship.*Anna \+1000/s);
    expect([(await state(w)).status, purses(w)]).toEqual(["running", [500, 500]]);
    await w.confirm(w[who], asked);
    expect([(await state(w)).status, purses(w)]).toEqual(["finished", [1500, 500]]);
    await rule(w, "result", { winner: "Béla" });
    const before = purses(w);
    expect((await w.confirm(w[who], question, { stale: true })).text).toContain("has been used");
    expect(purses(w)).toEqual(before);
  });

  test("does nothing if the match has moved on since it was shown, or on Cancel", async () => {
    const w = await begun(FINAL);
    const asked = await ask(w, w.referee, "drop", { player: "Béla", reason });
    await getReady(w, (await openMatches(w))[0]);
    const again = await w.confirm(w.referee, asked);
    expect([textOf(again.messages()[0]), again.text]).toEqual([
      expect.stringContaining("nothing was done"),
      expect.stringContaining("voided"),
    ]);
    await w.press(w.referee, "Cancel", again.reply);
    expect([(await state(w)).status, w.story()]).toEqual(["running", expect.not.stringContaining("removed")]);
  });

  test("is refused to someone who is no longer a referee at the press", async () => {
    const w = await begun(FINAL);
    const asked = await ask(w, w.referee, "cancel", { reason });
    await w.run(w.referee, "referee settings", { role: w.guild.addRole("Mesélők") });
    expect((await w.confirm(w.referee, asked)).text).toContain("Only a referee");
    expect(purses(w)).toEqual([500, 500]);
  });
});

describe("after the end", () => {
  test("a correction moves the prize, and taking it back returns the books", async () => {
    const w = await wonByAnna();
    await rule(w, "result", { winner: "Béla" });
    expect([purses(w), (await state(w)).standings[0]]).toEqual([
      [500, 1500],
      expect.objectContaining({ name: "Béla", prize: 1000 }),
    ]);
    await rule(w, "result", { winner: "Anna" });
    expect(purses(w)).toEqual([1500, 500]);
  });

  test("only what came back is paid anew, and the rest is a logged debt that is never collected twice", async () => {
    const w = await wonByAnna();
    await refereeDoes(w, "gold", { player: w.anna, amount: -1100 });
    await rule(w, "result", { winner: "Béla" });
    expect(purses(w)).toEqual([0, 900]);
    for (const told of [await log(w), w.story(), dmsOf(w.bela)]) expect(told).toMatch(/Anna\** still owes 600 gold/);
    await refereeDoes(w, "gold", { player: w.anna, amount: 700 });
    await refereeDoes(w, "void", { game: 1 });
    expect(purses(w)).toEqual([700, 900]);
    await rule(w, "result", { winner: "Anna" });
    expect(purses(w)).toEqual([1100, 500]);
  });

  test("a void takes the prize back, with a deck in another game, and the referee names the winner", async () => {
    const w = await wonByAnna();
    fund(w, w.cili);
    await dealOfficial(w, [[w.bela], [w.cili]], { stake: 0 }, w.guild.addChannel("másik"));
    const asked = await refereeDoes(w, "void", { game: 1 });
    expect((await w.confirm(w.referee, asked)).text).toContain("a referee names its winner");
    await w.wait(5 * DAY);
    expect([purses(w), w.store.tables.liveIn(w.channel.threads[0].id)]).toEqual([[500, 500], undefined]);
    expect((await w.run(w.referee, "referee games")).text).toContain("championship 1 waits for a referee");
    await rule(w, "result", { winner: "Béla" });
    expect(purses(w)).toEqual([500, 1500]);
  });

  test("a cancel returns the fees and the purse, and is final", async () => {
    const w = await wonByAnna({ ...FINAL, purse: 70 });
    const { number } = w.store.ledger.ofCharacter(w.store.characters.active(w.guild.id, w.anna.id).id, 1)[0];
    expect((await refereeDoes(w, "reverse", { receipt: number })).text).toContain("championship cancel");
    await rule(w, "cancel");
    expect([(await state(w)).status, purses(w)]).toEqual(["cancelled", [1000, 1000]]);
    expect((await ask(w, w.referee, "result", { winner: "Béla", reason })).text).toContain("was called off");
  });

  test("a corrected semi-final leaves the final for the referee to name, and a void of one asks first", async () => {
    const w = await begun({ format: "knockout", fee: 100 }, 4);
    const [winner, loser] = (await openMatches(w))[0].players;
    await playOut(w);
    const asked = await refereeDoes(w, "void", { game: 1 });
    expect([asked.text, goldOf(w, winner)]).toEqual([expect.stringContaining("Matches that are taken back"), [1300]]);
    await rule(w, "result", { winner: loser, round: 1 });
    const [final] = await openMatches(w);
    expect([final.players[0], final.games, goldOf(w, winner, loser)]).toEqual([loser, [], [900, 900]]);
    await rule(w, "result", { winner: loser });
    expect(goldOf(w, winner, loser)).toEqual([900, 1300]);
  });

  test("the prize is taken from the character that the winner's was merged into", async () => {
    const w = await wonByAnna();
    fund(w, w.anna, { name: "Holló", gold: 0 });
    await refereeDoes(w, "character", { character: "Anna", action: "merge", into: "Holló" });
    await rule(w, "result", { winner: "Béla" });
    expect(purses(w)).toEqual([500, 1500]);
  });

  test("an entrant referees nothing of it", async () => {
    const rival = {};
    const w = await begun({ format: "knockout", kind: "base" }, 3, async (w) => {
      rival.person = w.guild.addMember("Másik mesélő", { manageGuild: true });
      w.entrants.push(rival.person);
      await ask(w, rival.person, "join");
    });
    const { games } = (await openMatches(w)).find(({ players }) => !players.includes(rival.person.name));
    await playOut(w);
    expect((await w.run(rival.person, "referee void", { game: games[0], reason })).text).toContain("cannot referee it");
  });
});

describe("drop undo", () => {
  test("runs a championship again that the drop had ended, with the books as they were", async () => {
    const w = await begun(FINAL);
    await rule(w, "drop", { player: "Béla" });
    expect(dmsOf(w.bela)).toMatch(/has disqualified you.*döntés/);
    await rule(w, "drop", { player: "Béla", undo: true });
    expect([(await state(w)).status, purses(w), dmsOf(w.bela)]).toEqual([
      "running",
      [500, 500],
      expect.stringContaining("back in"),
    ]);
    for (const person of w.entrants) expect((await w.run(person, "collection")).text).toContain("🔒");
    await playOut(w, () => "Béla");
    expect(purses(w)).toEqual([500, 1500]);
  });

  test("is refused once the next match is dealt, and while their deck is in another game", async () => {
    const w = await begun({ format: "knockout" }, 4);
    const [first, second] = await openMatches(w);
    const player = first.players[1];
    const undo = async () => (await ask(w, w.referee, "drop", { player, undo: true, reason })).text;
    expect(await undo()).toContain("has not been dropped");
    await rule(w, "drop", { player });
    await playGame(w, second);
    const other = w.guild.addChannel("másik");
    await dealOfficial(w, [[named(w, player)], [named(w, second.players[1])]], { stake: 0 }, other);
    expect(await undo()).toContain("deck is not free");
    await refereeDoes(w, "void", {}, other);
    expect(await undo()).toContain(`Back in: ${player}`);
    await getReady(w, (await openMatches(w))[0]);
    expect(await undo()).toContain("No place is left");
  });

  test.each(["swiss", "league"])("gives someone who left a %s all the matches that were not dealt", async (format) => {
    const w = await begun({ format }, 4);
    const [first, second] = await openMatches(w);
    const leaver = named(w, first.players[0]);
    await playGame(w, second);
    await w.confirm(leaver, await ask(w, leaver, "leave"));
    await rule(w, "drop", { player: leaver.name, undo: true });
    const { rounds, standings } = await playOut(w);
    expect(new Set(rounds.flatMap(({ matches }) => matches.map(({ by }) => by)))).toEqual(new Set(["play"]));
    expect(standings.filter(({ dropped }) => dropped)).toEqual([]);
  });

  test("is refused for a referee who has looked at an entrant since", async () => {
    const w = await signedUp({}, 3);
    const other = w.guild.addMember("Másik mesélő", { manageGuild: true });
    fund(w, other);
    await ask(w, other, "join");
    await ask(w, w.referee, "start");
    await w.confirm(other, await ask(w, other, "leave"));
    expect((await w.run(other, "referee collection", { player: w.anna })).text).toContain("Harcos");
    expect((await ask(w, w.referee, "drop", { player: other.name, undo: true, reason })).text).toContain(
      "has since looked",
    );
  });
});

test("a correction brings back someone whose deck is in another game, and drops one who has sold theirs", async () => {
  const w = await begun({ format: "knockout" }, 4);
  const semis = await openMatches(w);
  for (const match of semis) await playGame(w, match);
  const [busy, seller] = semis.map(({ players }) => named(w, players[1]));
  fund(w, w.referee);
  const guest = w.guild.addMember("Vendég");
  fund(w, guest);
  await dealOfficial(w, [[busy], [guest]], { stake: 0 }, w.guild.addChannel("másik"));
  await rule(w, "result", { winner: busy.name });
  expect((await openMatches(w))[0].players).toContain(busy.name);
  await trade(w, seller, { player: w.referee, give: "alappakli" });
  const asked = await ask(w, w.referee, "result", { winner: seller.name, reason });
  expect(asked.text).toMatch(new RegExp(`ends the championship.*${busy.name}`, "s"));
});

describe("who wins the pot", () => {
  test("the disqualified leader stands last, and the prizes move down until that is undone", async () => {
    const w = await begun({ fee: 100, shares: "75,25" }, 4);
    const { standings } = await playOut(w);
    const leader = standings[0].name;
    await rule(w, "drop", { player: leader });
    const after = (await state(w)).standings;
    expect([after.at(-1), goldOf(w, leader)]).toEqual([
      expect.objectContaining({ name: leader, place: 4, prize: 0 }),
      [900],
    ]);
    expect(after.reduce((sum, { prize }) => sum + prize, 0)).toBe(400);
    await rule(w, "drop", { player: leader, undo: true });
    expect([(await state(w)).standings, goldOf(w, leader)]).toEqual([standings, [1200]]);
  });

  test("a leader who is disqualified during the last round wins nothing", async () => {
    const w = await begun({ fee: 100 }, 4);
    for (const match of await openMatches(w)) await playGame(w, match);
    const [top, bottom] = await openMatches(w);
    await playGame(w, top);
    await rule(w, "drop", { player: top.players[0] });
    await playGame(w, bottom);
    expect(goldOf(w, top.players[0])).toEqual([900]);
    expect((await state(w)).standings.at(-1).name).toBe(top.players[0]);
  });

  test("two finalists who never came get their fees back, and a referee can still name a winner", async () => {
    const w = await begun({ ...FINAL, purse: 100 });
    await w.wait(11 * MINUTE);
    expect([(await state(w)).status, purses(w)]).toEqual(["cancelled", [1000, 1000]]);
    await rule(w, "result", { winner: "Anna" });
    expect([(await state(w)).status, purses(w)]).toEqual(["finished", [1600, 500]]);
  });

  test("a bye that the clock turns into a win is held for three days", async () => {
    const w = await begun({ format: "knockout", fee: 100 }, 3);
    await w.wait(11 * MINUTE);
    const all = () => goldOf(w, "Anna", "Béla", "Cili").sort();
    await w.wait(2.9 * DAY);
    expect([all(), (await state(w)).pot]).toEqual([[900, 900, 900], "held"]);
    await w.wait(0.2 * DAY);
    expect(all()).toEqual([1200, 900, 900]);
  });

  test.each(["not ready", "out of time"])(
    "a final that was lost by being %s is held until a referee confirms",
    async (how) => {
      const w = await begun(FINAL);
      const [final] = await openMatches(w);
      const thread = placeOf(w, final);
      if (how === "not ready") {
        await w.run(w.anna, "game join", {}, thread);
        await w.wait(11 * MINUTE);
      } else {
        await getReady(w, final);
        const isAnnaUp = () => w.store.tables.seats(w.table(thread).id)[w.up(thread)].name === "Anna";
        if (isAnnaUp()) await w.run(w.anna, "draw", {}, thread);
        await w.wait(6 * MINUTE);
        await w.run(w.bela, "game resign", {}, thread);
      }
      expect([purses(w), textOf(w.board()), w.labels((await show(w, w.anna)).reply)]).toEqual([
        [500, 500],
        expect.stringContaining("pot is held"),
        [],
      ]);
      await w.press(w.referee, "Confirm", (await show(w)).reply);
      expect([purses(w), await log(w)]).toEqual([[1500, 500], expect.stringContaining("confirm")]);
      await w.wait(4 * DAY);
      expect(purses(w)).toEqual([1500, 500]);
    },
  );

  test("a cut does not break the tie of those who missed it", async () => {
    const w = await begun({ fee: 100, rounds: 1, cut: 2, shares: "45,25,30" }, 4);
    const { standings } = await playOut(w);
    expect(standings.map(({ place, prize }) => [place, prize])).toEqual([
      [1, 180],
      [2, 100],
      [3, 60],
      [3, 60],
    ]);
  });

  test("whoever announced a purse cannot enter for it, though they can where there are only fees", async () => {
    for (const [terms, answer] of [
      [{ purse: 100 }, "cannot play for it"],
      [{ fee: 10 }, "You have entered"],
    ]) {
      const w = await signedUp(terms);
      fund(w, w.referee);
      expect((await ask(w, w.referee, "join")).text).toContain(answer);
    }
  });
});

describe("a sign-up", () => {
  test("is cancelled 60 days after its last change, and its entrants are told", async () => {
    const w = await signedUp({ fee: 500 }, 3);
    await w.wait(59 * DAY);
    await ask(w, w.cili, "leave");
    await w.wait(59 * DAY);
    expect(purses(w)).toEqual([500, 500]);
    await w.wait(2 * DAY);
    expect([(await state(w)).status, purses(w), dmsOf(w.anna)]).toEqual([
      "cancelled",
      [1000, 1000],
      expect.stringContaining("60 days"),
    ]);
  });

  test("tells whoever a referee drops, by mention if their DMs are closed", async () => {
    const w = await signedUp({ fee: 500 });
    w.bela.dmsClosed = true;
    await rule(w, "drop", { player: "Béla" });
    expect([purses(w), w.channel.history.at(-1).pings]).toEqual([[500, 1000], [w.bela.id]]);
    expect(textOf(w.channel.history.at(-1))).toContain("removed you from the sign-up");
  });

  test.each([{ kind: "official" }, { kind: "base", fee: 1 }])(
    "closes the rivals' secrets to a referee who has entered (%o)",
    async (terms) => {
      const w = await signedUp(terms);
      const rival = w.guild.addMember("Másik mesélő", { manageGuild: true });
      fund(w, rival);
      await w.deal([w.anna, w.cili], { kind: "friendly" });
      await w.run(w.anna, "game resign");
      await ask(w, rival, "join");
      for (const [command, values] of [
        ["referee take", { player: w.anna, cards: "alappakli", reason }],
        ["referee collection", { player: w.anna }],
        ["referee export"],
      ])
        expect((await w.run(rival, command, values)).text).toContain("You play in championship 1");
      expect(w.file(await w.run(rival, "audit", { game: 1 }), "1.txt")).toContain("Pakli Anna: titkos");
      expect(belongings(w, w.anna).cards).toContain("alappakli");
    },
  );
});

test("a league tells whoever has a round off", async () => {
  const w = await begun({ format: "league" }, 3);
  const [{ players }] = await openMatches(w);
  expect(dmsOf(w.entrants.find(({ name }) => !players.includes(name)))).toContain("round off");
});

describe("with the channel deleted", () => {
  async function cutOff(prepare) {
    const w = await begun({ ...FINAL, name: "baj" }, 2, prepare);
    w.office = w.guild.addChannel("iroda");
    await w.press(w.bela, "Ready", w.bela.sees(w.bela.dm).at(-1));
    w.channel.delete();
    await expect
      .poll(() => w.logs.some(({ msg }) => msg === "a delivery failed") || w.store.outbox.lanes().length > 0, {
        timeout: 30_000,
      })
      .toBe(true);
    await w.bot.idle();
    await w.wait(11 * MINUTE);
    return w;
  }

  test("a finalist whose DMs are closed has seven days, and the referees are told once", async () => {
    const w = await cutOff((w) => {
      w.anna.dmsClosed = true;
    });
    for (let day = 0; day < 6; day += 1) await w.wait(DAY);
    expect((await state(w)).status).toBe("running");
    expect(dmsOf(w.referee).match(/clock has stopped/g)).toHaveLength(1);
    expect((await w.run(w.referee, "referee games", {}, w.office)).text).toContain("cannot write there");
    expect((await w.run(w.referee, "referee log", {}, w.office)).text).toContain("cannot be reached");
    await w.wait(2 * DAY);
    expect([await state(w), purses(w)]).toMatchObject([{ status: "finished", pot: "held" }, [500, 500]]);
  });

  test.each([
    ["gets the DM", () => {}],
    ["has left the server", (w) => w.guild.removeMember(w.anna)],
  ])("the clock runs for a finalist who %s", async (_, prepare) => {
    const w = await cutOff(prepare);
    expect((await state(w)).standings[0]).toMatchObject({ name: "Béla", place: 1 });
  });
});

describe("after a restore", () => {
  test("a final's lobby waits for a referee, and is played once they resume it", async () => {
    const w = await begun(FINAL);
    const restore = backUp(w);
    await playOut(w, () => "Anna");
    await restore();
    for (const wait of [11 * MINUTE, 70 * DAY]) await w.wait(wait);
    expect([(await state(w)).status, purses(w), textOf(w.board())]).toEqual([
      "running",
      [500, 500],
      expect.stringContaining("until a referee resumes"),
    ]);
    await w.press(w.referee, "Resume", (await show(w)).reply);
    await playOut(w, () => "Béla");
    expect(purses(w)).toEqual([500, 1500]);
  });

  test("a game that was running can only be voided, even with base decks, and nothing pays before Resume", async () => {
    const w = await begun({ ...FINAL, kind: "base" });
    const [final] = await openMatches(w);
    await getReady(w, final);
    await backUp(w)();
    for (const [person, command, values] of [
      [w.anna, "game resume"],
      [w.anna, "game resign"],
      [w.referee, "referee resume", { reason }],
    ])
      expect((await w.run(person, command, values, placeOf(w, final))).text).toContain("can only be voided");
    await rule(w, "result", { winner: "Anna" });
    expect(purses(w)).toEqual([500, 500]);
    await w.press(w.referee, "Resume", (await show(w)).reply);
    expect(purses(w)).toEqual([1500, 500]);
  });

  test("Resume voids the running game, and its match gets a new seal", async () => {
    const w = await begun(FINAL);
    const [final] = await openMatches(w);
    await getReady(w, final);
    const { seal } = w.table(placeOf(w, final));
    await backUp(w)();
    await w.press(w.referee, "Resume", (await show(w)).reply);
    expect(w.table(placeOf(w, final))).toMatchObject({ status: "lobby", seal: expect.not.stringContaining(seal) });
  });

  test("a held pot that was cancelled since is not paid by the clock", async () => {
    const w = await begun(FINAL);
    await w.run(w.anna, "game join", {}, w.channel.threads[0]);
    await w.wait(11 * MINUTE);
    const restore = backUp(w);
    await rule(w, "cancel");
    await restore();
    await w.wait(30 * DAY);
    expect([purses(w), (await show(w)).text]).toEqual([
      [500, 500],
      expect.stringContaining("until a referee confirms"),
    ]);
  });

  test("a sign-up has a new seal, does not lapse, and forgets the buttons that were waiting", async () => {
    const w = await signedUp({ fee: 500 });
    const { seal } = await state(w);
    const asked = await ask(w, w.referee, "cancel", { reason });
    await backUp(w)();
    await w.wait(70 * DAY);
    expect(await state(w)).toMatchObject({ status: "signup", seal: expect.not.stringContaining(seal) });
    expect([(await w.confirm(w.referee, asked)).text, purses(w)]).toEqual([
      expect.stringContaining("out of date"),
      [500, 500],
    ]);
  });
});
