import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sample, samplePath } from "../support/records.ts";
import { tempFolder } from "../support/world.ts";

const negyvenes = (...args) =>
  spawnSync(process.execPath, ["bin/negyvenes.js", "audit", ...args], { encoding: "utf8" });
const jsonLines = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("the report is Hungarian by default, verdict first", () => {
  const { stdout, status } = negyvenes(samplePath("base-01.txt"));
  expect([stdout.split("\n").slice(0, 2), status]).toEqual([
    ["TISZTA: a játék szabályosan zajlott.", "  Győztes: Cili"],
    0,
  ]);
});

test("--json prints a line a file, and the exit status is the highest", () => {
  const result = negyvenes(
    "--json",
    "--lang",
    "en",
    ...["base-01.txt", "fault-move.txt", "partial-public.txt"].map(samplePath),
  );
  expect(jsonLines(result)).toMatchObject([
    { verdict: "clean", winners: ["Cili"] },
    { verdict: "illegal", fault: { code: "move", line: 42, message: expect.stringContaining("Vas Béla") } },
    { verdict: "partial" },
  ]);
  expect(result.status).toBe(1);
});

test("a file that is missing, too large or not UTF-8 is unreadable, and says why", () => {
  const folder = tempFolder();
  writeFileSync(join(folder, "large"), "#".repeat(1024 * 1024 + 1));
  writeFileSync(join(folder, "latin"), Buffer.from(sample("base-01.txt"), "latin1"));
  const result = negyvenes(
    "--json",
    "--lang",
    "en",
    ...["missing", "large", "latin"].map((name) => join(folder, name)),
  );
  expect(jsonLines(result).map(({ fault }) => fault.message)).toEqual([
    expect.stringContaining("no such file"),
    expect.stringContaining("1 MB"),
    expect.stringContaining("UTF-8"),
  ]);
  expect([result.status, result.stderr]).toEqual([2, ""]);
});
