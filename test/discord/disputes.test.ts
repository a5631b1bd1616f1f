import { describe, expect, test } from "vitest";
import { checkBooks } from "../../src/features/registry/books.ts";
import { MINUTE } from "../faults/support.ts";
import { belongings, fund } from "../registry/support.ts";
import { world } from "../support/world.ts";

const reason = "a dispute";

describe("finding a game", () => {
  test("/games lists them in pages, and a game option suggests them", async () => {
    const w = await world();
    for (let game = 0; game < 11; game += 1) {
      await w.deal();
      await w.run(w.anna, "game resign");
    }
    await w.deal([w.cili, w.dani]);
    const first = await w.run(w.cili, "games");
    expect(first.text).toMatch(/Cili, Dani · running.*Anna, Béla · 🏆 Béla/s);
    expect(first.text).toMatch(/<t:\d+/);
    const second = await w.press(w.cili, "▶", first.reply);
    expect(second.text.match(/table \d+/g)).toEqual(["table 4", "table 3", "table 2", "table 1"]);
    expect((await w.run(w.cili, "games", { player: w.dani })).text).not.toContain("Anna");
    const choices = await w.cili.autocomplete(w.channel, "audit", "game", "dani");
    expect(choices.map(({ value }) => value)).toEqual([12]);
  });

  test("the referees' log has pages and filters", async () => {
    const w = await world();
    await w.deal();
    for (let round = 0; round < 12; round += 1)
      for (const action of ["pause", "resume"])
        await w.run(w.referee, `referee ${action}`, { reason: `${action}${round}.` });
    const first = await w.run(w.referee, "referee log", { action: "pause" });
    expect(first.text).toContain("pause11.");
    expect(first.text).not.toContain("resume");
    const all = await w.run(w.referee, "referee log");
    expect(all.text).not.toContain("pause0.");
    expect((await w.press(w.referee, "▶", all.reply)).text).not.toContain("pause11.");
    expect((await w.run(w.referee, "referee log", { referee: w.anna })).text).toContain("no such entries");
  });
});

test("a referee who has seen a lobby's decks can never sit there", async () => {
  const w = await world();
  await w.run(w.anna, "game new");
  expect((await w.run(w.referee, "referee open", { reason })).text).toMatch(/Anna.*Halál/);
  expect(w.story()).toContain("cannot sit at this table");
  expect(w.story()).not.toContain("Halál");
  expect((await w.run(w.referee, "game join")).text).toContain("You have seen this table’s decks");
});

test("the record and the report tell times, the clock's and a referee's moves, and a void", async () => {
  const w = await world();
  await w.deal();
  await w.run(w.anna, "draw");
  await w.run(w.bela, "draw");
  await w.wait(6 * MINUTE);
  await w.run(w.referee, "referee force", { reason });
  await w.run(w.referee, "referee void", { reason, game: 1 });
  const audit = await w.run(w.referee, "audit");
  expect(audit.text).toMatch(/clock: 3\b.*referee: 4\b/s);
  for (const text of [w.file(audit, ".txt"), w.file(audit, ".html")])
    for (const note of [
      /\d{4}-\d\d-\d\d \d\d:\d\d/,
      /made by the clock/,
      /made by a referee/,
      /voided this game.*a dispute/,
    ])
      expect(text).toMatch(note);
});

test("a void works after the winner has spent the gold, and says what is still owed", async () => {
  const w = await world();
  for (const person of [w.anna, w.bela]) fund(w, person, { gold: 100 });
  await w.deal([w.anna, w.bela], { kind: "official", stake: 100 });
  await w.run(w.anna, "game resign");
  await w.run(w.referee, "referee gold", { player: w.bela, amount: -200, reason });
  const before = w.channel.history.length;
  const { text } = await w.run(w.referee, "referee void", { game: 1, reason });
  expect(text).toMatch(/Béla\*\* → \*\*Anna.*100 gold is still owed.*yours to settle/s);
  expect(w.channel.history.slice(before).map(({ content }) => content)).toEqual([
    expect.stringMatching(/table 1\. Reason: a dispute/),
  ]);
  expect([w.table().status, belongings(w, w.anna).gold, checkBooks(w.store)]).toEqual(["void", 0, []]);
});

test("Manage Server keeps the settings after naming a role that they lack", async () => {
  const w = await world();
  await w.run(w.referee, "referee settings", { role: w.guild.addRole("Mesélők") });
  await w.run(w.referee, "referee settings", { pace: "slow" });
  expect(w.store.people.guild(w.guild.id).pace).toBe("slow");
});
