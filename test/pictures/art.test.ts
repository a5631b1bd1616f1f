import "../../src/games/pictures.ts";
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { COLOUR, PALETTE, paletteIndexOf, rgbOf } from "../../src/discord/pictures/palette.ts";
import { emblemPath, parseSvg, readArt } from "../../src/discord/pictures/svg.ts";
import { faceOf } from "../../src/games/negyvenes/discord/pictures/face.ts";
import { CARDS, catalogue, RANKS } from "../support/standard.ts";

const NAMES = [...CARDS, ...RANKS];
const drawings = readdirSync(new URL("../../assets/art", import.meta.url), { recursive: true })
  .filter((file) => file.endsWith(".svg"))
  .map((file) => file.slice(0, -4).replaceAll("\\", "/"));

test("each card and rank has an emblem file, and no emblem is left over", () => {
  expect(drawings.filter((path) => path.startsWith("emblems/")).sort()).toEqual(NAMES.map(emblemPath).sort());
});

test("every emblem fills a good part of its square, and no two look alike", () => {
  const emblems = NAMES.map((name) => {
    const { pixels } = parseSvg(100, 100, readArt(emblemPath(name))).render();
    return { name, pixels: Array.from({ length: 10_000 }, (_, at) => pixels.readUInt32BE(at * 4)) };
  });
  for (const [index, { name, pixels }] of emblems.entries()) {
    expect(pixels.filter(Boolean).length, name).toBeGreaterThan(1000);
    for (const other of emblems.slice(index + 1)) {
      const differing = pixels.filter((pixel, at) => pixel !== other.pixels[at]).length;
      expect(differing, `${name} and ${other.name}`).toBeGreaterThan(1500);
    }
  }
});

test("drawings keep to the palette", () => {
  for (const path of drawings) {
    const used = readArt(path).match(/(?<=(?:fill|stroke)=")(?!none)[^"]+/g);
    expect(Object.values(COLOUR), path).toEqual(expect.arrayContaining(used));
  }
});

test("the palette fits in a byte and keeps its named colours exact", () => {
  expect(PALETTE.length).toBeLessThanOrEqual(256);
  for (const rgb of Object.values(COLOUR).map(rgbOf)) expect(PALETTE[paletteIndexOf(...rgb)]).toEqual(rgb);
});

test("the frame follows from the catalogue", () => {
  const names = ["7", "Halál", "15", "Harcos", "Tükör", "Vándor", "Pap"];
  expect(names.map((name) => faceOf(catalogue, name).frame)).toEqual([
    "base",
    "base",
    "special",
    "special",
    "rare",
    "rank",
    "rare-rank",
  ]);
});
