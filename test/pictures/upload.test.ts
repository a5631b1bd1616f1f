import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { shrinkUpload } from "../../src/discord/pictures/upload.ts";
import { decode } from "./decode.ts";

const file = (name) => readFileSync(new URL(`../fixtures/pictures/${name}`, import.meta.url));
const plain = file("halves.jpg");
const tables = plain.indexOf("ffdb", "hex");

test.each([
  ["a progressive JPEG", file("halves-progressive.jpg")],
  [
    "padding between segments",
    Buffer.concat([plain.subarray(0, tables), Buffer.alloc(3, 0xff), plain.subarray(tables)]),
  ],
  ["bytes after the end", Buffer.concat([plain, Buffer.from("from a phone")])],
])("%s gives a red and a blue half", (_, bytes) => {
  const { at } = decode(shrinkUpload(bytes));
  expect([at(50, 150), at(250, 150)]).toEqual([
    expect.stringMatching(/^#[cd].[34].[23].$/),
    expect.stringMatching(/^#[34].[78].[cd].$/),
  ]);
});
