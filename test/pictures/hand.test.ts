import "../../src/games/pictures.ts";
import { expect, test } from "vitest";
import { COLOUR } from "../../src/discord/pictures/palette.ts";
import { renderPng } from "../../src/discord/pictures/picture.ts";
import { CARDS as KATICA_CARDS } from "../../src/games/katica/pieces.ts";
import { faceOf } from "../../src/games/negyvenes/discord/pictures/face.ts";
import { CARDS, catalogue, RANKS } from "../support/standard.ts";
import { decode } from "./decode.ts";

const face = (name) => faceOf(catalogue, name);
const hand = (cards, total = 10) => renderPng({ kind: "hand", cards: cards.map(face), total });
const distinct = (pngs) => new Set(pngs.map((png) => png.toString("base64"))).size;

test("every card, rank and Katica card has a face of its own", () => {
  expect(distinct([...CARDS, ...RANKS].map((name) => renderPng({ kind: "card", face: face(name) })))).toBe(
    CARDS.length + RANKS.length,
  );
  expect(distinct(KATICA_CARDS.map((card) => renderPng({ kind: "katicaHand", cards: [card] })))).toBe(6);
});

test("a hand shows its cards, their order and its total", () => {
  expect(distinct([hand([]), hand(["4", "6"]), hand(["6", "4"]), hand(["4", "7"]), hand(["4", "6"], 12)])).toBe(5);
});

test("totals past forty each look different", () => {
  const totals = [41, 42, 50, 51, 114, 141, 411];
  expect(new Set(totals.map((total) => hand(["1"], total).toString("base64"))).size).toBe(totals.length);
});

test("the total is dark below forty, gold at forty and red above", () => {
  const plates = [39, 40, 41].map((total) => decode(hand(["1"], total)).at(24, 40));
  expect(plates).toEqual([COLOUR.ink, COLOUR.gold, COLOUR.red]);
});

test("a large hand counts equal cards instead of growing", () => {
  const [twelve, thirteen] = [12, 13].map((count) => hand(Array(count).fill("7")));
  expect(decode(twelve).height).toBe(decode(hand(["7"])).height);
  expect(twelve.equals(thirteen)).toBe(false);
});

test("hands of 0 to 60 cards are all one width, and small files", () => {
  for (let size = 0; size <= 60; size++) {
    const png = hand([...CARDS, ...CARDS, ...CARDS].slice(0, size), size * 5);
    expect(png.readUInt32BE(16)).toBe(600);
    expect(png.length).toBeLessThan(80_000);
  }
});
