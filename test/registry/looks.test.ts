import { expect, test } from "vitest";
import { textOf } from "../support/world.ts";
import { dealOfficial, refereeDoes, registryWorld, seatOfficial, shown, trade, wholeLog } from "./steps.ts";
import { fund } from "./support.ts";

/** Receipt 3 gave Anna her cards. Nobody waits to play. */
async function funded() {
  const w = await registryWorld();
  fund(w, w.anna, { cards: "Harcos, Tükör" });
  for (const person of [w.bela, w.referee]) fund(w, person);
  return w;
}

async function warnsAnna(w) {
  const where = w.guild.addChannel("később");
  await seatOfficial(w, [[w.anna], [w.referee]], {}, where);
  return textOf(w.board(where)).includes(`<@${w.referee.id}> looked at`);
}

test.each([
  ["move", () => ({ from: "Anna", to: "Mesélő", cards: "Harcos, Börtön", gold: 999999 }), "there is only 1000"],
  ["take", (w) => ({ player: w.anna, cards: "Pap" }), "one Pap is missing"],
  ["gold", (w) => ({ player: w.anna, amount: -5000 }), "there is only 1000"],
  ["sell", (w) => ({ player: w.anna, cards: "Pap", price: 5000 }), "there is only 1000"],
  // The reason is read last, so this refusal tells that she has the card.
  ["take", (w) => ({ player: w.anna, cards: "Tükör", reason: "\u200b" }), "reason"],
])("a refused /referee %s is a logged look, of which a later lobby warns", async (command, values, refusal) => {
  const w = await funded();
  expect((await refereeDoes(w, command, values(w))).text).toContain(refusal);
  expect((await w.run(w.referee, "referee log")).text).toContain("gold or cards of Anna from a refused command");
  expect(await warnsAnna(w)).toBe(true);
});

test.each([
  ["gold", (w) => ({ player: w.anna, amount: 5 }), false],
  ["grant", (w) => ({ player: w.anna, cards: "Pap" }), false],
  ["move", () => ({ from: "Béla", to: "Anna", gold: 5 }), false],
  ["take", (w) => ({ player: w.anna, cards: "Tükör" }), true],
  ["reverse", () => ({ receipt: 3 }), true],
])("a /referee %s that goes through is a look only if it takes from her", async (command, values, isLook) => {
  const w = await funded();
  const { text } = await refereeDoes(w, command, values(w));
  expect(text).toContain("🧾");
  expect(text).not.toMatch(/purse|1005/);
  expect(await warnsAnna(w)).toBe(isLook);
});

test("a refused reversal keeps the referee out of the lobby in which its party waits", async () => {
  const w = await funded();
  await trade(w, w.anna, { player: w.bela, give: "Tükör" });
  await seatOfficial(w, [[w.anna]]);
  expect(shown(await refereeDoes(w, "reverse", { receipt: 3 }))).toContain("Tükör #1 has changed hands since");
  expect((await w.run(w.referee, "referee log")).text).toContain("from a refused command");
  expect((await w.run(w.referee, "game join")).text).toContain("cannot sit at it");
});

test.each(["void", "reverse"])("a %s that returns a game's stakes is a look at its players", async (command) => {
  const w = await funded();
  await dealOfficial(w, [[w.anna], [w.bela]]);
  await w.run(w.bela, "game resign");
  await refereeDoes(w, command, { game: 1 });
  expect(await warnsAnna(w)).toBe(true);
});

test.each([false, true])("the log hides others' goods until a press, which is a look: %s", async (presses) => {
  const w = await funded();
  const { text } = await w.run(w.referee, "referee log");
  expect(text).not.toMatch(/Anna|Béla|Tükör/);
  expect(text).toContain("Mesélő: +1000 gold");
  if (presses) expect(await wholeLog(w)).toContain("Anna: +Harcos #1; +Tükör #1");
  expect(await warnsAnna(w)).toBe(presses);
});
