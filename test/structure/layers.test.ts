import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { RANKS } from "../support/standard.ts";
import { tempFolder } from "../support/world.ts";

function lintOf(file, source) {
  const folder = tempFolder();
  for (const path of ["src/games/negyvenes", "commands", dirname(file)])
    mkdirSync(join(folder, path), { recursive: true });
  writeFileSync(join(folder, "src/features.ts"), "export const FEATURES = [decks, registry];");
  writeFileSync(join(folder, file), source);
  return spawnSync(process.execPath, [resolve("scripts/check-imports.js")], { cwd: folder, encoding: "utf8" });
}

test.each([
  ["src/tables/a.ts", 'import type { A } from "../games/index.ts";', "may not know"],
  ["src/tables/a.ts", 'await import("../features/registry/stakes.ts");', "may not know"],
  ["src/discord/a.ts", 'export { a } from "../../commands/index.ts";', "may not know"],
  ["src/discord/a.ts", 'import "../features/decks/decks.ts";', "may not know"],
  ["src/discord/a.ts", 'import "../games/negyvenes/discord/hand.ts";', "may not know"],
  ["src/features/decks/a.ts", 'import "../registry/stakes.ts";', "may not know"],
  ["src/features/decks/a.ts", 'import "./discord/side.ts";', "only a feature's Discord side"],
  ["src/games/katica/a.ts", 'import "../negyvenes/rules.ts";', "may not know"],
  ["src/games/katica/a.ts", 'import "../../store/store.ts";', "rules know no database"],
  ["src/games/katica/discord/a.ts", 'import "../../../discord/table/scene.ts";', "only views and events"],
  ["src/new/a.ts", 'import "../lib/lists.ts";', "in no layer"],
])("the lint refuses in %s: %s", (file, source, why) => {
  expect(lintOf(file, source)).toMatchObject({ status: 1, stderr: expect.stringContaining(why) });
});

test("the lint lets a feature know tables", () => {
  expect(lintOf("src/features/decks/a.ts", 'import "../../tables/lobby.ts";').status).toBe(0);
});

test("no rank is named in more than four source files", () => {
  const bare = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const sources = ["src", "commands"].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => name.endsWith(".ts"))
      .map((name) => bare(readFileSync(join(folder, name), "utf8"))),
  );
  expect(sources.length).toBeGreaterThan(100);
  expect(RANKS.filter((rank) => sources.filter((text) => text.includes(bare(rank))).length > 4)).toEqual([]);
});

test("outside their folder, only the list of features and a stored column name the championships", () => {
  const naming = readdirSync("src", { recursive: true })
    .map((name) => name.replaceAll("\\", "/"))
    .filter((name) => name.endsWith(".ts") && !name.startsWith("features/championships/"))
    .filter((name) => /championship/i.test(readFileSync(join("src", name), "utf8")));
  expect(naming.sort()).toEqual(["features.ts", "features/registry/schema.ts"]);
});
