import "../../src/features.ts";
import { expect, test } from "vitest";
import { en, hu } from "../../src/lib/text/resources.ts";
import { leaves } from "../support/texts.ts";

/** A singular may spell its count out. */
const placeholders = (key, text) =>
  [...new Set(text.match(/\{\{\w+\}\}/g))].filter((name) => !(key.endsWith("_one") && name === "{{count}}")).sort();

test("both languages have every text, with the same placeholders", () => {
  const shapeOf = (language) =>
    Object.fromEntries(leaves(language).map(([key, text]) => [key, placeholders(key, text)]));
  expect(shapeOf(en)).toEqual(shapeOf(hu));
});

test("no Hungarian sentence hangs a case ending on a name or a number", () => {
  expect(leaves(hu).filter(([, text]) => /\}\}\**-?\p{L}/u.test(text))).toEqual([]);
});
