import { describe, expect, test } from "vitest";
import { checkBooks } from "../../src/features/registry/books.ts";
import { DAY, dealOfficial, dmsOf, MINUTE, offer, postWith, refereeDoes, settleUp, shown } from "../registry/steps.ts";
import { belongings } from "../registry/support.ts";
import { backUp } from "../support/restoring.ts";
import { textOf } from "../support/world.ts";
import {
  boardText,
  complaint,
  dispute,
  lastDm,
  minutesLeft,
  ruleThat,
  staked,
  tasksOf,
  watchCalls,
} from "./support.ts";

async function annaLost(options) {
  const w = await staked(options);
  await w.run(w.anna, "game resign");
  return w;
}

const gold = (w) => [w.anna, w.bela].map((person) => belongings(w, person).gold);
const belaOffers = async (w, terms) => shown(await offer(w, w.bela, { player: w.cili, ...terms }));
const debtDeadline = (w) => w.store.debts.atTable(w.table().id)[0].deadline;

describe("a dispute of a result", () => {
  test("holds what the winner was paid, and a void returns it", async () => {
    const w = await annaLost({ specials: [], ranks: "Pap" });
    expect(belongings(w, w.bela)).toEqual({ gold: 1100, cards: ["alappakli", "Pap #1"] });
    await w.fill(w.anna, await w.press(w.anna, "Dispute"), complaint);
    expect(boardText(w)).toContain("any winnings are held");
    expect(await belaOffers(w, { give_gold: 1001 })).toContain("100 of it is held");
    expect(await belaOffers(w, { give: "Pap" })).toContain("Pap #1 is held at table 1");
    expect(await belaOffers(w, { give_gold: 1000 })).not.toContain("held");
    expect((await refereeDoes(w, "character", { character: "Béla", action: "retire" })).text).toContain(
      "waits for a referee’s ruling",
    );
    expect((await w.run(w.bela, "privacy erase")).text).toContain("game 1 is disputed");
    expect(checkBooks(w.store)).toEqual([]);
    expect(w.story()).not.toContain("Pap #1");

    await ruleThat(w, "Void it");
    expect([gold(w), belongings(w, w.anna).cards.at(-1)]).toEqual([[1000, 1000], "Pap #1"]);
    expect(w.labels(w.board())).not.toContain("Rule");
    expect(w.labels(w.board())).not.toContain("Dispute");
  });

  test("frees it when the result stands, and gives it back on a reversal", async () => {
    const w = await annaLost({ specials: [], ranks: "Pap" });
    await dispute(w, w.anna);
    await ruleThat(w, "It stands");
    expect(await belaOffers(w, { give_gold: 1100, give: "Pap" })).not.toContain("held");
    await dispute(w, w.bela);
    await refereeDoes(w, "reverse", { game: 1 });
    expect([gold(w), tasksOf(w), w.table().status]).toEqual([[1000, 1000], [], "finished"]);
    expect(dmsOf(w.anna)).toContain("the stakes go back. Reason: because");
  });

  test("takes a held card back although its winner has sat down to another game", async () => {
    const w = await annaLost({ specials: [], ranks: "Pap" });
    await dispute(w, w.anna);
    await dealOfficial(w, [[w.bela], [w.cili]], { stake: 1000 }, w.guild.addChannel("másik"));
    await ruleThat(w, "Void it");
    expect(gold(w)).toEqual([1000, 1000]);
    expect(belongings(w, w.anna).cards).toContain("Pap #1");
  });

  test("holds a won card that was in another game as soon as that one ends", async () => {
    const w = await annaLost({ specials: [], ranks: "Pap" });
    const other = w.guild.addChannel("másik");
    await dealOfficial(w, [[w.bela, [], "Pap"], [w.cili]], { stake: 0 }, other);
    await dispute(w, w.anna);
    await w.run(w.cili, "game resign", {}, other);
    expect(await belaOffers(w, { give: "Pap" })).toContain("held at table 1");
  });

  test("stops the clock of a card debt, which then goes on with what it had left", async () => {
    const w = await annaLost({ pace: "slow" });
    await w.wait(DAY);
    await w.fill(w.anna, await w.press(w.anna, "Dispute", lastDm(w.anna)), complaint);
    expect(textOf(lastDm(w.anna))).toContain("No card is taken");
    expect((await settleUp(w, w.anna)).text).not.toContain("deadline");
    expect(shown(await offer(w, w.anna, { player: w.cili, give: "Harcos" }))).toContain("held");
    await w.restart(DAY);
    await w.wait(3 * DAY - MINUTE);
    expect(belongings(w, w.bela).cards).toEqual(["alappakli"]);
    await w.wait(2 * MINUTE);
    expect(minutesLeft(w, debtDeadline(w))).toBe(48 * 60);
    await w.wait(2 * DAY);
    expect(belongings(w, w.bela).cards).toHaveLength(2);
  });

  test("holds a card that is given up meanwhile", async () => {
    const w = await annaLost();
    await dispute(w, w.anna);
    await w.press(w.anna, "Harcos", (await settleUp(w, w.anna)).reply);
    expect(await belaOffers(w, { give: "Harcos" })).toContain("held at table 1");
    await w.press(w.anna, "Withdraw");
    expect(await belaOffers(w, { give: "Harcos" })).not.toContain("held");
  });

  test("keeps the clock from paying a held stake", async () => {
    const w = await staked();
    const calls = watchCalls(w);
    await w.wait(5 * MINUTE);
    await w.run(w.anna, "game resign");
    expect(calls).toHaveLength(1);
    await w.wait(2 * DAY);
    await dispute(w, w.anna);
    expect((await w.press(w.anna, "Pay now", postWith(w, "Pay now"))).text).toContain("stay held");
    await w.wait(2 * DAY);
    await w.wait(DAY);
    await w.wait(DAY - MINUTE);
    expect(gold(w)).toEqual([1000, 1000]);
    await w.wait(2 * MINUTE);
    expect(gold(w)).toEqual([900, 1100]);
  });

  test("lets the disputer resign, and pays when it lapses", async () => {
    const w = await staked();
    await dispute(w, w.anna);
    await w.run(w.anna, "game resign");
    expect([w.table().status, gold(w)]).toEqual(["finished", [1000, 1000]]);
    expect(shown(await offer(w, w.anna, { player: w.cili, give_gold: 1000 }))).toContain("held");
    await w.run(w.anna, "away", { days: 10 });
    await w.wait(3 * DAY);
    expect(gold(w)).toEqual([900, 1100]);
  });

  test("pays nothing after a restore until a referee confirms", async () => {
    const w = await staked();
    await dispute(w, w.anna);
    await w.run(w.anna, "game resign");
    await backUp(w)();
    await w.wait(4 * DAY);
    await w.wait(4 * DAY);
    expect(gold(w)).toEqual([1000, 1000]);
    await refereeDoes(w, "confirm");
    expect(gold(w)).toEqual([900, 1100]);
  });

  test.each([
    ["live", 30 * MINUTE],
    ["slow", 3 * DAY],
  ])("is too late after the window of a %s game, whose button then goes", async (pace, window) => {
    const w = await annaLost({ pace, specials: [] });
    await settleUp(w, w.anna);
    await w.wait(window - MINUTE);
    const [board, messages] = [w.board(), w.channel.history.length + w.bela.sees(w.bela.dm).length];
    expect(w.labels(board)).toContain("Dispute");
    expect(w.labels(lastDm(w.bela))).toContain("Dispute");
    await w.wait(MINUTE);
    expect([...w.labels(w.board()), ...w.labels(lastDm(w.bela))]).not.toContain("Dispute");
    expect(w.channel.history.length + w.bela.sees(w.bela.dm).length).toBe(messages);
    expect((await dispute(w, w.anna)).text).toContain("It is too late");
  });

  test("cannot use up the other player's window", async () => {
    const w = await annaLost();
    await dispute(w, w.bela);
    await w.wait(DAY);
    await w.press(w.bela, "Withdraw");
    expect((await dispute(w, w.anna)).text).toContain("The referees are called");
  });

  test("is exported to its writer alone, and erased with them", async () => {
    const w = await annaLost({ specials: [] });
    await settleUp(w, w.anna);
    await dispute(w, w.anna);
    await ruleThat(w, "It stands", { reason: "Anna is wrong" });
    const exported = async (person) => w.file(await w.run(person, "privacy export"), ".json");
    expect(await exported(w.anna)).toContain(complaint);
    expect(await exported(w.bela)).not.toContain(complaint);
    await w.confirm(w.anna, await w.run(w.anna, "privacy erase"));
    const stored = JSON.stringify(
      ["disputes", "interventions"].map((name) => w.store.sqlite.prepare(`select * from ${name}`).all()),
    );
    expect(stored).toContain("is wrong");
    expect(stored).not.toMatch(/Anna|never offered/);
  });
});

test("a game by hand is disputed on its board, and confirming its result is a ruling", async () => {
  const w = await staked({ mode: "hand" });
  const calls = watchCalls(w);
  await w.fill(w.anna, await w.press(w.anna, "Dispute"), complaint);
  expect(w.labels(w.board())).toEqual(expect.arrayContaining(["Rule"]));
  expect(w.table().deadline).toBeNull();
  for (const person of [w.anna, w.bela]) await w.run(person, "game end", { winner: w.bela });
  expect(calls).toHaveLength(2);
  await ruleThat(w, "It stands");
  expect(gold(w)).toEqual([1000, 1000]);
  await dispute(w, w.bela);
  const answer = await refereeDoes(w, "confirm", { winner: w.anna });
  if (w.labels(answer.reply).length > 0) await w.confirm(w.referee, answer);
  expect([gold(w), tasksOf(w)]).toEqual([[1100, 900], []]);
  expect(dmsOf(w.bela)).toContain("by deciding the result");
});

test("referees are called to a result by hand that a lapsed dispute leaves unconfirmed", async () => {
  const w = await staked({ mode: "hand" });
  await w.run(w.referee, "referee log");
  await dispute(w, w.anna);
  for (const person of [w.anna, w.bela]) await w.run(person, "game end", { winner: w.bela });
  const calls = () => w.referee.sees(w.referee.dm).length;
  const before = calls();
  await w.wait(3 * DAY);
  expect([before, calls()]).toEqual([1, 2]);
});

test("the DM of a live game's result offers the dispute for as long as it can be raised", async () => {
  const w = await annaLost({ specials: [] });
  const result = w.bela.sees(w.bela.dm).findLast((message) => w.labels(message).includes("Dispute"));
  expect(result).toBeDefined();
  const offers = () => [w.anna, w.bela].flatMap((person) => person.sees(person.dm).flatMap((dm) => w.labels(dm)));
  await w.fill(w.bela, await w.press(w.bela, "Dispute", result), complaint);
  expect([tasksOf(w).length, offers().includes("Dispute")]).toEqual([1, false]);
  await ruleThat(w, "It stands");
  expect(offers()).toContain("Dispute");
  await w.wait(30 * MINUTE);
  expect(offers()).not.toContain("Dispute");
});
