import { expect, test } from "vitest";
import { translateButtons } from "../../src/discord/messages/components.ts";
import { translators } from "../../src/lib/text/translate.ts";
import { ask, begun, getReady, goldOf, named, openMatches, placeOf, playGame, rule } from "../championships/support.ts";
import { DAY, MINUTE, offer, postWith, refereeDoes, shown } from "../registry/steps.ts";
import { backUp } from "../support/restoring.ts";
import { dispute, HOUR, ruleThat, tasksOf, watchCalls } from "./support.ts";

const CUP = { format: "knockout", kind: "base", purse: 500 };
const playersOf = (w, match) => match.players.map((name) => named(w, name));

/** Puts the first task's buttons in the channel, as a desk would, and presses one. */
async function pressTask(w, person, label) {
  const [{ text, buttons }] = tasksOf(w);
  w.store.outbox.owe({ type: "post", guildId: w.guild.id, to: { channelId: w.channel.id }, text: [text], buttons });
  await w.wait(0);
  return w.press(person, label, postWith(w, translateButtons(translators.en, buttons)[0].label));
}

test("no round is paired while a result is disputed, and for three days at most", async () => {
  const w = await begun(CUP, 4);
  const [first, second] = await openMatches(w);
  await playGame(w, first);
  await dispute(w, playersOf(w, first)[1], placeOf(w, first));
  await playGame(w, second);
  expect(await openMatches(w)).toEqual([]);
  expect((await ask(w, w.anna, "show")).text).toContain("no new match is paired");
  await w.wait(3 * DAY);
  expect((await openMatches(w)).map(({ players }) => players.toSorted())).toEqual([
    [first.players[0], second.players[0]].toSorted(),
  ]);
});

test("a player's disputes hold one championship for three days in all", async () => {
  const w = await begun({ ...CUP, best_of: 5, pace: "slow" });
  const [match] = await openMatches(w);
  const [[, loser], place] = [playersOf(w, match), placeOf(w, match)];
  const disputeNextGame = async () => {
    await getReady(w, match);
    return dispute(w, loser, place, { game: w.table(place).number });
  };
  await disputeNextGame();
  await w.wait(2 * DAY);
  await w.press(loser, "Withdraw", w.board(place));
  await w.run(loser, "game resign", {}, place);
  await disputeNextGame();
  await w.wait(DAY - HOUR);
  expect(w.table(place).paused).toBe(true);
  await w.wait(HOUR);
  expect(w.table(place).paused).toBe(false);
  await w.run(loser, "game resign", {}, place);
  expect((await disputeNextGame()).text).toContain("used up the 3 days");
});

test("a final that ends in dispute holds the pot until the ruling", async () => {
  const w = await begun(CUP);
  const [final] = await openMatches(w);
  const [[, loser], where] = [playersOf(w, final), placeOf(w, final)];
  await getReady(w, final);
  await dispute(w, loser, where);
  await w.run(loser, "game resign", {}, where);
  await w.wait(DAY);
  expect(goldOf(w, ...final.players)).toEqual([1000, 1000]);
  expect(tasksOf(w).map(({ key }) => key.split(":")[0])).toEqual(["dispute"]);
  const show = await ask(w, w.referee, "show");
  expect([show.text.includes("Until then the pot is held"), w.labels(show.reply)]).toEqual([true, []]);
  await ruleThat(w, "It stands", { where });
  expect(goldOf(w, ...final.players)).toEqual([1500, 1000]);
});

async function disputedFinal() {
  const w = await begun(CUP);
  const [final] = await openMatches(w);
  await playGame(w, final);
  await dispute(w, playersOf(w, final)[1], placeOf(w, final));
  return { w, final };
}

test("a prize that was paid cannot be spent, a void takes it back, and the desk names the winner", async () => {
  const { w, final } = await disputedFinal();
  const [winner, loser] = playersOf(w, final);
  expect(shown(await offer(w, winner, { player: loser, give_gold: 1001 }))).toContain("500 of it is held");
  await w.confirm(w.referee, await ruleThat(w, "Void it", { where: placeOf(w, final) }));
  expect(goldOf(w, ...final.players)).toEqual([1000, 1000]);
  expect((await pressTask(w, loser, `${loser.name} wins`)).text).toContain("Only a referee");
  await w.confirm(w.referee, await w.fill(w.referee, await pressTask(w, w.referee, `${loser.name} wins`), "earned"));
  expect([goldOf(w, ...final.players), tasksOf(w)]).toEqual([[1000, 1500], []]);
});

test("a correction of the disputed match moves the prize, and closes the dispute", async () => {
  const { w, final } = await disputedFinal();
  await rule(w, "result", { winner: final.players[1] });
  expect([goldOf(w, ...final.players), tasksOf(w)]).toEqual([[1000, 1500], []]);
});

test("a running game that a referee voids is played again", async () => {
  const w = await begun(CUP);
  const [final] = await openMatches(w);
  const place = placeOf(w, final);
  await getReady(w, final);
  await dispute(w, w.anna, place);
  await refereeDoes(w, "void", {}, place);
  expect([w.table(place).status, tasksOf(w)]).toEqual(["lobby", []]);
});

test("the desk's buttons resume a restored championship, and confirm a held pot", async () => {
  const w = await begun(CUP);
  await backUp(w)();
  await w.confirm(w.referee, await pressTask(w, w.referee, "Resume"));
  const calls = watchCalls(w);
  const [final] = await openMatches(w);
  await w.run(w.anna, "game join", {}, placeOf(w, final));
  await w.wait(10 * MINUTE);
  expect([goldOf(w, "Anna"), calls]).toEqual([[1000], [w.guild.id]]);
  await w.confirm(w.referee, await pressTask(w, w.referee, "Confirm"));
  expect([goldOf(w, "Anna"), tasksOf(w)]).toEqual([[1500], []]);
});
