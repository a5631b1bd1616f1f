import { expect, test } from "vitest";
import { createLog } from "../../src/lib/log.ts";
import { dealStacked } from "../support/stacked.ts";
import { world } from "../support/world.ts";
import { delivered, ORDER } from "./support.ts";

test("whatever fails, the log holds no token, seed, hand or deck order", async () => {
  const w = await world({ expectErrors: true });
  const seats = [w.anna, w.bela].map((person) => [person, "Tükör Börtön"]);
  await dealStacked(w, seats);
  const { seed, id } = w.table();
  const salts = w.store.tables.seats(id).map(({ deck }) => deck.salt);

  for (const answer of [500, "reset", { code: 50013 }, { code: 10015 }]) {
    w.discord.faults.add({ path: /^\/(webhooks|channels)/, answer, times: 20 });
    await w.run([w.anna, w.bela][w.up()], "draw");
    w.discord.faults.clear();
    await w.restart();
    await delivered(w);
  }
  await w.run(w.cili, "game new", {}, w.guild.addChannel("másik"));
  w.store.sqlite.pragma("query_only = on");
  await w.dm(w.cili, ORDER);
  w.store.sqlite.pragma("query_only = off");
  // A JSON parser's error quotes the text around the fault.
  w.store.sqlite.prepare(`update tables set state = '["Tükör", Börtön]' where id = ?`).run(id);
  await w.run(w.anna, "hand");

  const types = new Set(w.logs.map(({ error }) => error.type));
  expect([...types]).toEqual(
    expect.arrayContaining(["HTTPError", "DiscordAPIError[50013]", "SqliteError", "SyntaxError"]),
  );
  const log = JSON.stringify(w.logs);
  const secrets = [w.discord.token, ...w.discord.world.interactions.keys(), seed, ...salts, "Tükör", "Börtön", "Dáma"];
  expect(secrets.filter((secret) => log.includes(secret))).toEqual([]);
  expect(log).not.toMatch(/\d\W+\d\W+\d\W+\d\W+\d/);
});

test("a line of an error's message is not taken for a line of its stack", () => {
  const lines = [];
  createLog("info", { write: (line) => lines.push(line) }).error({ error: new Error("bad\n  at Tükör, 7") });
  expect(lines[0]).toContain("logs.test.ts");
  expect(lines[0]).not.toContain("Tükör");
});
