import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sealedRoll, sealOf } from "../../src/engine/dice.ts";
import { GAMES } from "../../src/games/index.ts";
import { BOX } from "../../src/games/katica/box.ts";
import { notation } from "../../src/games/katica/notation/notation.ts";
import { translators } from "../../src/lib/text/translate.ts";
import { checkRecord } from "../../src/record/check.ts";
import { reportAsJson } from "../../src/record/report.ts";
import { writeRecord } from "../../src/record/write.ts";
import { anyhow, NAMES, playOut, seatOf } from "./position.ts";

const audit = (text) => reportAsJson(checkRecord(text, Object.values(GAMES)), translators.en);

function sealedGame(players, number, box = BOX) {
  const seed = sealOf(`game ${number}`);
  let rolled = 0;
  const roll = (sides) => sealedRoll(seed, ++rolled, sides);
  const { state, moves } = playOut({ players, box }, number, anyhow, { roll });
  const seats = NAMES.slice(0, players).map((name) => ({ name, deck: null }));
  const transcript = { seal: sealOf(seed), seed, setup: state.setup, players: seats, moves };
  return { state, text: writeRecord(notation, transcript, "whole") };
}

/** The manual's example, so that the manual stays true. */
const EXAMPLE = /```\n(Játék: katica\n[^`]*)```/.exec(readFileSync("docs/formats.md", "utf8"))[1];

test("the manual's example replays to where the manual says", () => {
  expect(audit(EXAMPLE)).toMatchObject({
    verdict: "unfinished",
    players: [
      { name: "Anna", total: 1, bugs: ["krumplibogár"], tufts: ["közepes"] },
      { name: "Béla", total: 0, bugs: [], tufts: [] },
    ],
  });
});

test("written games replay to the same end", () => {
  for (let number = 0; number < 12; number += 1) {
    const { state, text } = sealedGame(2 + (number % 3), number);
    expect(audit(text)).toMatchObject({
      verdict: "clean",
      winners: state.result.winners.map((seat) => NAMES[seat]),
      players: state.players.map(({ hand }) => ({ hand })),
      checks: { sealOpened: true },
    });
  }
});

test("a game is replayed with its own box, whatever the data file says today", () => {
  const { text } = sealedGame(2, 1, { ...BOX, cards: { ...BOX.cards, olló: 2, nagyító: 6 } });
  expect(audit(text).verdict).toBe("clean");
  expect(audit(text.replace(/^Doboz.*\n/m, "")).fault.code).toBe("wrong-die");
});

test("a changed roll breaks the seal", () => {
  const { text } = sealedGame(2, 1);
  const forged = text.replace(/d15=(\d+)/, (_, result) => `d15=${(Number(result) % 15) + 1}`);
  expect(audit(forged).fault).toMatchObject({ code: "seal", line: 11 });
});

test("case, accents, arrows, spacing and line ends make no difference", () => {
  const { text } = sealedGame(3, 2);
  const typed = text.normalize("NFD").replace(/\p{M}/gu, "").toUpperCase().replaceAll(" -> ", "→");
  expect(audit(`\ufeff${typed.replaceAll(", ", " ,").replaceAll("\n", " \r\n")}`)).toMatchObject({
    verdict: "clean",
    players: audit(text).players.map(({ name: _, ...cards }) => cards),
  });
});

test.each([
  ["3 bogár 2.", "kijátszik három bogár 2"],
  ["kijátssza 2 fűcsomó új kis; új kis;", "kijátszik két fűcsomó új kicsi, új kicsi"],
  ["olló, nagy->bela", "kijátszik olló nagy -> Béla"],
  ["visszateszi katicabogár", "visszatesz katica"],
])("%s is read as %s", (typed, written) => {
  expect(notation.writeMove(notation.readMove(typed, 0, seatOf), 0, NAMES)).toBe(written);
});

test.each([
  ["kijátszik három bogár 2", "kijátszik három bogar", "syntax", "három bogár 2"],
  ["kijátszik három bogár 2", "kijátszik három bugár 2", "syntax", "“három bogár”"],
  ["kijátszik három bogár 2", "kijátszk három bogár 2", "syntax", "“kijátszik”"],
  ["kijátszik három bogár 2", "kijátszik nagyító", "syntax", "by itself"],
  ["kijátszik három bogár 2", "kijátszik három bogár 4", "move", "first 3 bugs"],
  ["kijátszik három bogár 2", "kijátszik olló kicsi -> Bélus", "syntax", "“Béla”"],
  ["új közepes", "kicsi, közepes", "syntax", "say what grew"],
  ["új közepes", "kicsi -> nagy", "move", "no small tuft"],
  ["d32=7", "d36=7", "wrong-die", "32 cards besides the magnifying glasses"],
  ["olló 4,", "olló 5,", "setup", "37 cards"],
  ["olló 4,", "", "syntax", "exactly once, this too: olló"],
  ["olló 4,", "olló,", "syntax", "cannot read this entry"],
  ["Játékos Béla: 2", "Játékos Béla: 1", "syntax", "seat’s number (2)"],
])("%s changed to '%s' is a %s fault on its line", (right, wrong, code, message) => {
  const line = EXAMPLE.split("\n").findIndex((text) => text.includes(right)) + 1;
  const { fault } = audit(EXAMPLE.replace(right, wrong));
  expect(fault).toMatchObject({ code, line, message: expect.stringContaining(message) });
});

test("it takes two to four players", () => {
  const seats = (count) =>
    `Játék: katica\n${[..."ABCDE"]
      .slice(0, count)
      .map((name) => `Játékos ${name}:\n`)
      .join("")}`;
  expect([1, 2, 4, 5].map((count) => audit(seats(count)).fault?.code)).toEqual([
    "setup",
    undefined,
    undefined,
    "setup",
  ]);
});

test("a referee is told when a move breaks only a ruling", () => {
  const explain = (code) => notation.explain({ code, tuft: 1 }, NAMES, { withBasis: true }).key;
  expect([explain("supply"), explain("noSuchTuft")]).toEqual(["katica.record.ruling", "katica.objection.noSuchTuft"]);
});
