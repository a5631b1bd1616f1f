import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../support/world.ts";

const RECORD = resolve("test/fixtures/records/base-01.txt");

test("the program follows a change to its source, and outlives a damaged or unwritable cache", () => {
  const [copy, cache] = [tempFolder(), tempFolder()];
  for (const part of [
    "bin",
    "commands",
    "assets/locales",
    "src",
    "package.json",
    ...readdirSync("assets")
      .filter((name) => name.endsWith(".json"))
      .map((name) => `assets/${name}`),
  ])
    cpSync(part, join(copy, part), { recursive: true });
  symlinkSync(resolve("node_modules"), join(copy, "node_modules"));
  const verdict = (XDG_CACHE_HOME = cache) =>
    execFileSync(process.execPath, [join(copy, "bin/negyvenes.js"), "audit", RECORD], {
      env: { XDG_CACHE_HOME },
      encoding: "utf8",
    }).split(":")[0];
  expect([verdict(), verdict()]).toEqual(["TISZTA", "TISZTA"]);

  const texts = join(copy, "assets/locales/hu/record.json");
  writeFileSync(texts, readFileSync(texts, "utf8").replace("TISZTA", "RENDES"));
  expect(verdict()).toBe("RENDES");

  const kept = readdirSync(join(cache, "negyvenes")).map((name) => join(cache, "negyvenes", name));
  expect(kept).toHaveLength(1);
  for (const path of kept) writeFileSync(path, readFileSync(path).subarray(0, 5000));
  expect([verdict(), verdict(RECORD)]).toEqual(["RENDES", "RENDES"]);
});
