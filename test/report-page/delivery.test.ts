import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { negyvenes } from "../simulation/program.ts";
import { tempFolder, world } from "../support/world.ts";
import { fixture, opening } from "./records.ts";

function folderWithRecords() {
  const folder = tempFolder();
  writeFileSync(join(folder, "a.txt"), fixture("base-01.txt"));
  writeFileSync(join(folder, "b.txt"), fixture("fault-move.txt"));
  const audit = (...args) => negyvenes(folder, "audit", "--lang", "en", ...args);
  return { folder, audit, read: (name) => readFileSync(join(folder, name), "utf8") };
}

const names = ({ reply }) => reply.attachments.map(({ name }) => name);

test("--html puts every record on one page, replaces an earlier page, and keeps stdout and the exit status", () => {
  const { folder, audit, read } = folderWithRecords();
  writeFileSync(join(folder, "out.html"), "earlier");
  const { status, stdout } = audit("--json", "--html", "out.html", "a.txt", "b.txt");
  expect([
    status,
    ...stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).verdict),
  ]).toEqual([1, "clean", "illegal"]);
  expect(read("out.html")).toMatch(/^<!doctype html>.*a\.txt<\/a> CLEAN.*b\.txt<\/a> ILLEGAL.*id="r2-verdict"/s);
});

test("--html never overwrites a record, and says when it cannot write", () => {
  const { folder, audit, read } = folderWithRecords();
  symlinkSync("a.txt", join(folder, "link.html"));
  for (const [args, why] of [
    [["link.html", "a.txt"], "is one of the records"],
    [["a.txt", "b.txt"], "is no .html file"],
    [["missing/out.html", "a.txt"], "could not be written"],
  ]) {
    expect(audit("--html", ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(why) });
  }
  expect(read("a.txt")).toBe(fixture("base-01.txt"));
});

test("the page comes with a whole record, and never with a cut one", async () => {
  const w = await world();
  await w.deal([w.anna, w.bela], { kind: "friendly" });
  await w.run(w.anna, "game resign");
  expect(w.file(await w.run(w.referee, "audit"), "negyvenes-1.html")).toMatch(/CLEAN.*Winner: Béla.*felad/s);
  for (const person of [w.anna, w.cili]) expect(names(await w.run(person, "audit")).join()).not.toContain(".html");
  for (const player of [w.anna, w.bela]) await w.run(player, "audit", { open: true });
  expect(names(await w.run(w.cili, "audit"))).toContain("negyvenes-1.html");
});

test("an uploaded or pasted record gets a page, unless that would pass Discord's size limit", async () => {
  const w = await world();
  const upload = (text) => w.run(w.anna, "audit", { file: { name: "game.txt", bytes: Buffer.from(text) } });
  expect(w.file(await upload(fixture("fault-syntax.txt")), ".html")).toContain("UNREADABLE");
  const pasted = await w.fill(w.anna, await w.run(w.anna, "audit", { paste: true }), opening("Anna: passz"));
  expect(w.file(pasted, ".html")).toContain('id="move-1"');

  const huge = await upload(opening("#\n".repeat(300_000)));
  expect(huge.text).toMatch(/UNFINISHED.*too large for Discord/s);
  expect(names(huge)).toEqual([]);
});
