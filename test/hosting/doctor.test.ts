import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { game } from "../faults/support.ts";
import { fund } from "../registry/support.ts";
import { host, programFor } from "./program.ts";

const findings = ({ stdout }) => stdout.match(/^\S+ +\S+/gm).map((start) => start.replace(/ +/, " "));
const failures = ({ stdout }) => stdout.match(/^FAIL.*/gm);

test("all is well with a bot that is running, and the doctor does not log in", async () => {
  const { w } = await game();
  const result = await programFor(w.discord, w.path).run(["doctor"]).ended;
  const subjects = ["settings", "sqlite", "token", "disk", "database", "games", "books", "messages"];
  expect(findings(result)).toEqual(subjects.map((subject) => `ok ${subject}`));
  expect(result.status).toBe(0);
  expect(w.discord.stats.logins).toBe(1);
});

test("a refused token, a game that was tampered with and books that are off are each named", async () => {
  const { w } = await game();
  fund(w, w.cili);
  w.store.sqlite.exec("update characters set gold = gold + 1");
  w.store.sqlite.exec("update tables set state = json_set(state, '$.players[0].hand[0]', 'Halál')");
  const result = await programFor(w.discord, w.path).run(["doctor"], { DISCORD_TOKEN: "wrong" }).ended;
  expect(failures(result)).toEqual([
    expect.stringContaining("refused the token"),
    expect.stringContaining(`Table 1 of server ${w.guild.id} fails its audit`),
    expect.stringMatching(/books .*1001 gold/),
  ]);
  expect(result.stdout).not.toContain("Halál");
  expect(result.status).toBe(1);
});

test("a damaged database fails", async () => {
  const h = await host();
  writeFileSync(h.path, readFileSync(h.path).fill(7, 3 * 4096, 5 * 4096));
  const result = await h.run(["doctor"]).ended;
  expect(failures(result)).toEqual([expect.stringMatching(/database .*(damaged|malformed)/)]);
  expect(result).toMatchObject({ status: 1, stderr: "" });
});

test("a new install has notes and no failure, and the doctor makes no file", async () => {
  const h = await host();
  const result = await h.run(["doctor"], { DISCORD_TOKEN: "", DATABASE_PATH: "" }).ended;
  expect(findings(result)).toEqual(["ok settings", "ok sqlite", "note token", "note database"]);
  expect(result.status).toBe(0);
  expect(readdirSync(h.folder)).toEqual(["negyvenes.db"]);
});
