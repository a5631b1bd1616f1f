import { expect, test } from "vitest";
import { toldTo } from "../../src/engine/rules.ts";
import { computerMove } from "../../src/games/negyvenes/computer/computer.ts";
import { guessHands } from "../../src/games/negyvenes/computer/memory.ts";
import { table } from "../support/table.ts";

/** Plays the lines, and gives what Anna then makes of Béla's hand. */
function after(hands, lines, options) {
  const game = table(hands, { asksForAnswers: false, ...options });
  const dealt = [
    { type: "dealt" },
    ...Object.keys(hands).map((name, seat) => ({ type: "drew", seat, count: hands[name].split(" ").length - 2 })),
  ];
  const memory = [dealt];
  for (const line of lines) {
    game.play(line);
    memory.push(toldTo(0, game.events.splice(0)));
  }
  const view = game.view("anna");
  const [{ guess }] = guessHands(view, memory)[1].cases;
  const chance = (test) => guess.totals.reduce((all, { sum, chance }) => all + (test(sum) ? chance : 0), 0);
  return { guess, chance, move: computerMove(view, memory) };
}

test("it remembers what Dáma, Király and Vadász showed it", () => {
  const bela = "10 10 9 5 2";
  for (const look of ["Dáma -> bela", "Király"]) {
    const { guess } = after({ anna: "Dáma Király 3", bela }, [`anna: kijátszik ${look}`, "bela: csere 5"]);
    expect([guess.known, guess.unknown]).toEqual([["2", "9", "10", "10"], 1]);
  }
  const { guess } = after({ anna: "Dáma Vadász 3", bela }, [
    "anna: kijátszik Dáma -> bela",
    "bela: passz",
    "anna: kijátszik Vadász -> bela",
  ]);
  expect([guess.known, guess.unknown]).toEqual([["2", "5", "9", "10"], 0]);
});

test("it knows the card that a rival's Vadász took, and the hand that Besúgó gave away", () => {
  expect(after({ anna: "7 3", bela: "Vadász 2" }, ["anna: húz", "bela: kijátszik Vadász -> anna"]).guess.known).toEqual(
    ["7"],
  );
  expect(after({ anna: "Besúgó 7 3", bela: "9 2" }, ["anna: kijátszik Besúgó -> anna, bela"]).guess.known).toEqual([
    "7",
    "3",
  ]);
});

test("a rival who draws was under forty, and one who swaps or passes is near it", () => {
  const reading = (move, test) =>
    after({ anna: "2 3", bela: "1 1 2 2 3 3 4 4" }, ["anna: húz", `bela: ${move}`]).chance(test);
  const isNear = (total) => Math.abs(total - 40) <= 4;
  expect(reading("passz", isNear)).toBeGreaterThan(reading("húz", isNear) + 0.2);
  expect(reading("passz", (total) => total === 40)).toBeLessThan(0.02);
  expect(reading("csere 4", (total) => total < 31)).toBeLessThan(reading("húz", (total) => total < 31) + 0.1);
});

test("what it has seen decides whether it spends its Halál", () => {
  const lines = ["anna: kijátszik Dáma -> bela", "bela: húz"];
  const moves = ["20 15 4", "1 1 2"].map((bela) => after({ anna: "Dáma Halál 9 10", bela }, lines).move.type);
  expect(moves).toEqual(["play", "draw"]);
});
