import { expect, test } from "vitest";
import { Sqlite } from "../../src/store/sqlite.ts";
import { auditTable } from "../../src/tables/audit.ts";
import { delivered, drawByDm, expectCurrent, game, handOf, lastDm, MINUTE, owed, timedOutMoves } from "./support.ts";

const setReadOnly = (w, on) => w.store.sqlite.pragma(`query_only = ${on}`);
const everything = (w) => [w.table(), w.store.log.moves(w.table().id), w.store.log.rolls(w.table().id), owed(w)];

test("a read-only database refuses a move whole, still shows hands, and takes the move later", async () => {
  const { w } = await game();
  const before = everything(w);
  setReadOnly(w, true);
  expect((await w.press(w.anna, "Draw")).text).toContain("nothing has changed");
  expect((await w.run(w.anna, "roll", { sides: 6, reason: "luck" })).text).toContain("nothing has changed");
  expect((await w.press(w.anna, "My hand")).text).toContain("1, 2");
  expect(everything(w)).toEqual(before);

  setReadOnly(w, false);
  await w.press(w.anna, "Draw");
  expectCurrent(w, w.channel, 1);
});

test("a database that runs out of pages in the middle of a move keeps none of that move", async () => {
  const { w } = await game();
  const { sqlite } = w.store;
  // The move's last writes are what it owes, and this makes them too large to fit.
  sqlite.exec(`create table ballast (bytes);
    create temp trigger heavy after insert on outbox begin insert into ballast values (zeroblob(100000)); end`);
  sqlite.pragma("max_page_count = 1");
  const before = everything(w);
  expect((await w.press(w.anna, "Draw")).text).toContain("nothing has changed");
  expect(w.logs.at(-1).error.code).toBe("SQLITE_FULL");
  expect(everything(w)).toEqual(before);

  sqlite.pragma("max_page_count = 100000");
  await w.press(w.anna, "Draw");
  expectCurrent(w, w.channel, 1);
  expect(auditTable(w.store, w.table()).faults).toEqual([]);
});

test("a database that another program holds refuses a move", async () => {
  const { w } = await game();
  w.store.sqlite.pragma("busy_timeout = 10");
  const other = new Sqlite(w.path).exec("begin immediate");
  expect((await w.press(w.anna, "Draw")).text).toContain("nothing has changed");
  other.close();
  await w.press(w.anna, "Draw");
  expectCurrent(w, w.channel, 1);
});

test.each(["button", "DM"])("a move by %s that is stored as the disk fills is shown in full, once", async (way) => {
  const { w } = await game();
  const dms = w.anna.sees(w.anna.dm).length;
  const stopFilling = w.discord.onRequest(() => {
    stopFilling();
    setReadOnly(w, true);
  });
  const { text } = await (way === "DM" ? w.settled(drawByDm(w.anna)) : w.press(w.anna, "Draw"));
  expect(text).toContain(handOf(w, 0));
  expect(w.board().pings).toEqual([w.bela.id]);
  expect(owed(w)).not.toEqual([]);

  const requests = w.discord.stats.limitedRequests;
  await w.wait(1000);
  setReadOnly(w, false);
  await w.wait(1000);
  await delivered(w);
  expect(w.discord.stats.limitedRequests).toBe(requests);
  expectCurrent(w, w.channel, 1);
  expect(w.anna.sees(w.anna.dm)).toHaveLength(dms);
  expect(lastDm(w.anna)).toContain(handOf(w, 0));
});

test("a deadline that falls while nothing can be saved starts afresh, and the log says so once", async () => {
  const { w } = await game();
  setReadOnly(w, true);
  for (let minutes = 0; minutes < 10; minutes += 1) await w.wait(MINUTE);
  setReadOnly(w, false);
  await w.wait(MINUTE);
  expect(timedOutMoves(w, w.table())).toEqual([]);
  expect(w.story()).toContain("starts afresh");
  expect(w.logs.map(({ msg }) => msg)).toEqual(["the clock stands still, since nothing can be saved"]);
});

test("a table whose stored state is broken does not stop the others' clocks", async () => {
  const { w } = await game();
  const other = w.guild.addChannel("másik");
  await w.deal([w.cili, w.dani], {}, other);
  w.store.sqlite.prepare("update tables set state = 'broken' where id = ?").run(w.table().id);
  await w.restart(10 * MINUTE);
  expect(timedOutMoves(w, w.table(other))).toEqual([]);
  await w.wait(6 * MINUTE);
  expect(timedOutMoves(w, w.table(other))).toHaveLength(1);
});
