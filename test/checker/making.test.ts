import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { negyvenes } from "../simulation/program.ts";
import { tempFolder, world } from "../support/world.ts";
import { builtPage, openChecker } from "./page.ts";

/** From its licence notices, of which the first is the project's own. */
const librariesInPage = () => [...builtPage().matchAll(/^== (\S+) (\S+) ==$/gm)].slice(1);

test("the command writes one page under 1 MB, replaces an earlier one, and prints its hash", () => {
  const folder = tempFolder();
  writeFileSync(join(folder, "a.html"), "earlier");
  const { status, stdout } = negyvenes(folder, "checker", "a.html");
  const bytes = readFileSync(join(folder, "a.html"));
  expect([status, stdout]).toEqual([0, expect.stringContaining(hash("sha256", bytes))]);
  expect(bytes.length).toBeLessThan(1_000_000);
  expect(hash("sha256", bytes)).toBe(hash("sha256", builtPage()));
});

test("it never overwrites a record, and says when it cannot write", () => {
  const folder = tempFolder();
  writeFileSync(join(folder, "game.txt"), "Anna: passz");
  for (const [path, why] of [
    ["game.txt", /^game.txt exists and is no .html file/],
    ["missing/a.html", /^Cannot write missing.a.html: .*\n$/],
  ])
    expect(negyvenes(folder, "checker", path)).toMatchObject({ status: 1, stderr: expect.stringMatching(why) });
  expect(readFileSync(join(folder, "game.txt"), "utf8")).toBe("Anna: passz");
});

test("a copy of the package in another place, with its libraries beside it, makes the same bytes", () => {
  const root = fileURLToPath(new URL("../..", import.meta.url));
  const folder = tempFolder();
  const copy = join(folder, "node_modules", "negyvenes");
  for (const path of [
    "src",
    "assets/locales",
    "assets/ruleset.json",
    "assets/katica.json",
    "assets/english-names.json",
    "package.json",
    "LICENSE",
  ])
    cpSync(join(root, path), join(copy, path), { recursive: true });
  for (const [, name] of librariesInPage())
    cpSync(join(root, "node_modules", name), join(copy, "..", name), { recursive: true });
  symlinkSync(join(root, "node_modules/esbuild"), join(copy, "../esbuild"), "junction");
  const page = execFileSync(process.execPath, [join(copy, "src/checker/build.js")], { cwd: folder });
  expect(hash("sha256", page)).toBe(hash("sha256", builtPage()));
});

test("the bundler and each library in the page are pinned, since an installed package has no lock file", () => {
  const libraries = librariesInPage();
  expect(libraries.length).toBeGreaterThan(3);
  for (const [, name, version] of libraries) expect(manifest.dependencies[name], name).toBe(version);
  expect(manifest.dependencies.esbuild).toMatch(/^\d/);
});

test("a bystander checks a base game with what /audit offers, and the seal from the channel", async (context) => {
  const w = await world();
  await w.deal();
  await w.eachDraws([w.anna, w.bela]);
  await w.run(w.anna, "game resign");
  const audit = await w.run(w.dani, "audit");
  expect(audit.reply.attachments.map(({ name }) => name)).toEqual(["negyvenes-1.txt", "negyvenes-1.html"]);
  const offered = await w.press(w.dani, "Check it yourself", audit.reply);
  expect([offered.reply.onlyFor, offered.text]).toEqual([w.dani.id, expect.stringContaining("from someone else")]);

  const { page, choose, texts } = await openChecker(context, { html: w.file(offered, "checker.html") });
  expect(await choose(w.file(audit, "-1.txt"))).toBe("clean");
  await page.fill("#posted", w.story());
  expect(await texts("#comparison p")).toEqual([
    expect.stringContaining("The seals are the same"),
    expect.stringMatching(/fingerprint is the same: Anna, Béla/),
  ]);
});

test("the page is offered with no game too, in a DM, and after a sent record", async () => {
  const w = await world();
  const { reply } = await w.run(w.anna, "audit", {}, w.anna.dm);
  expect(hash("sha256", w.file(await w.press(w.anna, "Ellenőrző oldal", reply), ".html"))).toBe(
    hash("sha256", builtPage()),
  );
  const sent = await w.run(w.anna, "audit", { file: { name: "a.txt", bytes: Buffer.from("Anna: passz") } });
  expect(w.labels(sent.reply)).toEqual(["Check it yourself"]);
});
