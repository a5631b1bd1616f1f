import { expect, test } from "vitest";
import { isInFont } from "../../src/discord/pictures/fonts.ts";
import { unclearNames } from "../../src/discord/pictures/name-label.ts";
import { parseSvg, text } from "../../src/discord/pictures/svg.ts";
import { contestOf } from "../../src/features/championships/contest.ts";
import { pictureOf } from "../../src/features/championships/discord/picture.ts";
import { standingsOf } from "../../src/features/championships/rules/standings.ts";
import { ask } from "../championships/support.ts";
import { fund } from "../registry/support.ts";
import { textOf, world } from "../support/world.ts";

test("a character is in the font just if the rasteriser draws no box for it", () => {
  const drawn = (character) =>
    parseSvg(60, 60, text(character, 30, 30, { size: 30, fill: "#000", font: "sans" })).render().pixels;
  const box = drawn("桜");
  const characters = [..."AőễłßяλשمႠნ♛…#민あกनアሀᏣ𠀋"];
  expect(characters.filter(isInFont)).toEqual(characters.filter((character) => !drawn(character).equals(box)));
});

test.each([
  [["Anna", "Kata 🐞", "محمد"], []],
  [
    ["Anna", "桜井", "🌸", "Béla 민준"],
    ["桜井", "🌸", "Béla 민준"],
  ],
  [
    ["Kata 🐞", "Kata 🌸", "Anna"],
    ["Kata 🐞", "Kata 🌸"],
  ],
  [
    ["Nagyvárosi Anna", "Nagyvárosi Béla", "Nagy Anna"],
    ["Nagyvárosi Anna", "Nagyvárosi Béla"],
  ],
])("of %j, a picture cannot tell %j", (names, unclear) => {
  expect([...unclearNames(names, 9)]).toEqual(unclear);
});

test.each(["league", "knockout"])(
  "a %s's picture marks such names, and its text says whose each mark is",
  async (format) => {
    const w = await world();
    const names = ["Emese", "桜井", "민준", "สมชาย"];
    await ask(w, w.referee, "new", { name: "Kupa", kind: "base", format });
    for (const name of names) {
      const person = w.guild.addMember(name);
      fund(w, person);
      await w.press(person, "Join");
    }
    await ask(w, w.referee, "start");
    const id = w.store.sqlite.prepare("select id from championships").pluck().get();
    const contest = contestOf(w.store, id);
    const { rows, rounds } = pictureOf(contest).picture;
    const labels = (rows ?? rounds.flat(2)).map(({ name }) => name.trim());
    const ids = rows ? standingsOf(contest).map(({ id }) => id) : contest.matches.flatMap(({ players }) => players);
    const board = w.channel.history.findLast(({ attachments }) => attachments.length > 0);
    for (const shown of [textOf(board), (await ask(w, w.anna, "show")).text]) {
      const legend = new Map([...shown.matchAll(/(#\d) in the picture: (.*)/g)].map(([, mark, name]) => [mark, name]));
      expect(labels.filter((label) => !legend.has(label))).toEqual(["Emese"]);
      expect(labels.map((label) => legend.get(label) ?? label)).toEqual(ids.map((id) => contest.entrant(id).name));
    }
  },
);

test("the text beside a meadow ties each seat's mark to its name: on the board, in the hand and after a void", async () => {
  const w = await world();
  const people = ["桜井", "민준"].map((name) => w.guild.addMember(name));
  await w.run(people[0], "katica new", { starter: people[0] });
  await w.press(people[1], "Join");
  await w.press(people[0], "Start");
  const marks = /🔴 \**桜井.*🔵 \**민준/s;
  expect(textOf(w.board())).toMatch(marks);
  expect((await w.press(people[0], "My hand")).text).toMatch(marks);
  await w.run(w.referee, "referee void", { game: 1, reason: "próba" });
  const last = w.channel.history.findLast(({ attachments }) => attachments.length > 0);
  expect(textOf(last)).toMatch(/void/i);
  expect(textOf(last)).toMatch(marks);
});
