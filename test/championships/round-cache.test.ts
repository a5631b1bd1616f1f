import { expect, onTestFinished, test, vi } from "vitest";
import { contestOf } from "../../src/features/championships/contest.ts";
import { openStore } from "../../src/open-store.ts";
import { ask, begun, openMatches, playGame, rule } from "./support.ts";

/** In round 2 of a Swiss of four. */
async function underWay() {
  const w = await begun({ kind: "base" }, 4);
  for (const match of await openMatches(w)) await playGame(w, match);
  const { id } = w.store.championships.lastIn(w.channel.id);
  return { w, id, matches: () => contestOf(w.store, id).matches };
}

test("the matches in memory follow every write, its rollback, and another connection's", async () => {
  const { w, id, matches } = await underWay();
  const before = structuredClone(matches());
  const [played] = before;
  const { tableId } = played.games[0];
  const afresh = () => {
    w.store.roundCache.kept.clear();
    return matches();
  };
  const changes = [
    `update matches set channel_id = 'x' where id = ${played.id}`,
    `delete from matches where id = ${played.id}`,
    `insert into matches (championship_id, round, players) values (${id}, 3, '[${played.players}]')`,
    ...["status = 'void'", "verdict = null", "move_count = 99", "inquiry_since = 1"].map(
      (change) => `update tables set ${change} where id = ${tableId}`,
    ),
    `update seats set won = not won where table_id = ${tableId}`,
    `update seats set name = name || '!' where table_id = ${tableId}`,
    `delete from seats where table_id = ${tableId}`,
    `update entrants set name = 'Más' where id = ${played.winnerId}`,
  ];
  for (const change of changes) {
    w.store.rehearse(() => {
      w.store.sqlite.exec(change);
      expect(matches(), change).not.toEqual(before);
      expect(matches(), change).toEqual(afresh());
    });
    expect(matches(), change).toEqual(before);
  }

  // An erasure's connection changes the schema too, since it lifts triggers.
  const other = openStore(w.path);
  other.sqlite.exec("create table passing (id); drop table passing");
  other.matches.update(played.id, { displaced: 1 });
  other.close();
  expect(matches()[0].displaced).toBe(1);
  w.store.matches.update(played.id, { displaced: 2 });
  expect(matches()[0].displaced).toBe(2);
});

test("a ruling reads only the round that it changes", async () => {
  const { w } = await underWay();
  const read = vi.spyOn(w.store.matches, "of");
  onTestFinished(() => read.mockRestore());
  const [match] = await openMatches(w);
  await rule(w, "result", { winner: match.players[0] });
  expect(new Set(read.mock.calls.map(([, rounds]) => String(rounds)))).toEqual(new Set(["2"]));
});

test("the file of a long Swiss has every match, and its message begins as the file does", async () => {
  const { w, id, matches } = await underWay();
  const [{ players, winnerId }] = matches();
  w.store.transaction(() => {
    for (let count = 0; count < 800; count += 1)
      w.store.matches.add({ championshipId: id, round: 1, players, winnerId, by: "referee" });
  });
  const shown = await ask(w, w.anna, "show");
  const lines = w.file(shown, ".txt").trim().split("\n");
  expect(lines.filter((line) => line === lines.at(-2))).toHaveLength(800);
  expect([shown.text, lines[0]]).toEqual([expect.stringContaining("Téli kupa"), expect.stringContaining("Téli kupa")]);
  expect(shown.reply.attachments.map(({ name }) => name.split(".").at(-1)).sort()).toEqual(["png", "txt"]);
});
