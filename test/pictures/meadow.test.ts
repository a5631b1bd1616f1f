import "../../src/games/pictures.ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { legible } from "../../src/discord/pictures/name-label.ts";
import { COLOUR } from "../../src/discord/pictures/palette.ts";
import { renderPng } from "../../src/discord/pictures/picture.ts";
import { CARDS } from "../../src/games/katica/pieces.ts";
import { decode } from "./decode.ts";

function meadow({ row = [], goal = 4, tray, ...player } = {}) {
  const players = [{ name: "Anna", seat: 0, active: false, spots: [], ...player }];
  return decode(renderPng({ kind: "meadow", row, goal, players, tray }));
}

test.each([
  [1, 1, "safe"],
  [2, 3, "safe"],
  [3, 3, "safe"],
  [2, 1, "exposed"],
  [3, 2, "exposed"],
  [1, null, "exposed"],
  [null, 2, "empty"],
])("bug %s with tuft %s is %s", (bug, tuft, state) => {
  const picture = meadow({ spots: [{ bug, tuft }] });
  const alarmPlateEdge = picture.at(18, 258);
  const firstGoalMark = picture.at(566, 146);
  expect(alarmPlateEdge === COLOUR.red).toBe(state === "exposed");
  expect(firstGoalMark === COLOUR.green).toBe(state === "safe");
});

test("a hidden bug has no tick while a nagyító may take it", () => {
  const firstSpot = (...others) => meadow({ spots: [{ bug: 2, tuft: 2 }, ...others] }).columns(0, 100);
  const alone = firstSpot();
  expect(firstSpot({ bug: 3, tuft: null })).toEqual(alone);
  expect(firstSpot({ bug: 1, tuft: null })).not.toEqual(alone);
});

test("a hidden bug can still be told", () => {
  const looks = [1, 2, 3].map((bug) => meadow({ spots: [{ bug, tuft: 3 }] }).columns(0, 140));
  expect(new Set(looks).size).toBe(3);
});

test("the last bug of a full row shows", () => {
  const [withKatica, withSzarvasbogar] = [1, 3].map((last) => meadow({ row: [...Array(17).fill(2), last] }));
  expect(withKatica.count(COLOUR.green)).toBe(0);
  expect(withSzarvasbogar.count(COLOUR.green)).toBeGreaterThan(50);
});

test("the tray tells every card, every bug that may run back, and a size that has run out", () => {
  const tray = (shown) => meadow({ tray: { supply: [1, 2, 3], cards: [], scared: [], ...shown } });
  const trays = [
    ...CARDS.map((card) => ({ cards: Array(4).fill(card) })),
    ...[
      [1, 2],
      [1, 3],
      [2, 3],
      [1, 2, 3],
    ].map((scared) => ({ scared })),
    ...[
      [1, 2],
      [1, 2, 3],
      [1, 2, 3, 3],
    ].map((supply) => ({ supply })),
  ];
  expect(new Set(trays.map((shown) => tray(shown).columns(0, 720))).size).toBe(trays.length);
  expect(tray({ supply: [1, 2] }).count(COLOUR.red)).toBeGreaterThan(tray({}).count(COLOUR.red) + 300);
});

test("the active player's band is gold", () => {
  expect([true, false].map((active) => meadow({ active }).at(4, 150))).toEqual([COLOUR.gold, COLOUR.white]);
});

test("markup in a name stays text", () => {
  const name = `</text><circle r="99" fill="red"/><text>`;
  const picture = meadow({ name });
  expect(picture.count(COLOUR.red)).toBe(meadow().count(COLOUR.red));
  expect(picture.count(COLOUR.ink)).toBeGreaterThan(meadow({ name: "." }).count(COLOUR.ink) + 500);
  expect(meadow({ name: "&amp;" }).count(COLOUR.ink)).toBeGreaterThan(meadow({ name: "&" }).count(COLOUR.ink));
});

test("a long name is cut short before the goal marks", () => {
  const besideTheGoal = (name) => meadow({ name, active: true }).columns(534, 720);
  expect(besideTheGoal("W".repeat(40)) === besideTheGoal("W")).toBe(true);
});

test.each([
  ["Árvíztűrő Éva", "Árvíztűrő Éva"],
  ["𝓚𝓪𝓽𝓪 🐞", "Kata"],
  ["a\u0000b\u202e\uffff\ud800\nc", "ab c"],
  [`x${"\u0335".repeat(30)}`, "x\u0335\u0335"],
  ["\u200b", ""],
  ["桜井 민준", ""],
  ["สมชาย", ""],
  ["Anna 桜井 🐞", "Anna …"],
  ["محمد Ольга", "محمد Ольга"],
])("%j is written as %j", (name, written) => {
  expect(legible(name)).toBe(written);
});

test("any table and any names can be painted", () => {
  const size = fc.constantFrom(1, 2, 3);
  const player = fc.record({
    name: fc.oneof(fc.string({ unit: "binary", maxLength: 40 }), fc.string({ unit: "binary-ascii", maxLength: 40 })),
    active: fc.boolean(),
    spots: fc.array(fc.record({ bug: fc.option(size, { freq: 2 }), tuft: fc.option(size) }), {
      maxLength: 32,
      size: "max",
    }),
  });
  const table = fc.record({
    kind: fc.constant("meadow"),
    row: fc.array(size, { maxLength: 18, size: "max" }),
    players: fc.array(player, { minLength: 2, maxLength: 4 }),
    goal: fc.constantFrom(4, 5),
  });
  fc.assert(fc.property(table, (picture) => renderPng(picture).readUInt32BE(16) === 720));
});
