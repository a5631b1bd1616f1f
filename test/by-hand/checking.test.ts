import { describe, expect, test } from "vitest";
import { erasePerson } from "../../src/features/privacy/erase-person.ts";
import { belongings, fund } from "../registry/support.ts";
import { textOf, world } from "../support/world.ts";
import { dealByHand, dealCards, roll, upload } from "./support.ts";

const DANI_WINS = "Cili: felad";
const CILI_WINS = "Cili: passz\nDani: felad";

/** An official game for 100 gold, which its players end with Cili as the winner. */
async function ended(play = async () => {}) {
  const w = await world();
  const players = [w.cili, w.dani];
  for (const person of players) fund(w, person);
  await dealByHand(w, players, { kind: "official", stake: 100 });
  await dealCards(w, players);
  await play(w);
  for (const person of players) await w.run(person, "game end", { winner: w.cili });
  return Object.assign(w, {
    check: (moves, values) => w.run(w.referee, "audit", { file: upload(moves), ...values }),
    confirm: (values) => w.run(w.referee, "referee confirm", values),
    purses: () => players.map((person) => belongings(w, person).gold),
    /** What a bystander sees: the board, and the audit. */
    inPublic: async () => [textOf(w.board()), (await w.run(w.anna, "audit")).text],
  });
}

describe("a check that finds another winner", () => {
  test("is kept, and shown on the board and in the audit", async () => {
    const w = await ended();
    const messages = w.channel.history.length;
    expect((await w.check(DANI_WINS)).text).toMatch(/^\*\*CLEAN.*not the result.*Winner: Dani.*is kept/s);
    expect(w.channel.history).toHaveLength(messages);
    await w.restart();
    for (const text of await w.inPublic()) {
      expect(text).toMatch(/CLEAN.*checked the moves.*winner: \*\*Dani.*not the result/s);
      expect(text).not.toContain("not checked");
    }
  });

  test("makes Confirm ask, and its button pays once", async () => {
    const w = await ended();
    await w.check(DANI_WINS);
    const { text, reply } = await w.confirm({ reason: "így láttam" });
    expect(text).toMatch(/winner: \*\*Cili.*⚠️.*winner: \*\*Dani.*100 gold/s);
    expect(w.purses()).toEqual([1000, 1000]);
    const asSent = structuredClone(reply);
    await w.press(w.referee, "Confirm anyway", reply);
    await w.press(w.referee, "Confirm anyway", asSent, { stale: true });
    expect(w.purses()).toEqual([1100, 900]);
    expect(w.story()).toMatch(/Reason: így láttam.*the check speaks against it/s);
  });

  test("lets its own winner be confirmed with no question, but not a tie", async () => {
    const w = await ended();
    await w.check(DANI_WINS);
    await w.press(w.referee, "Cancel", (await w.confirm({ tie: true })).reply);
    expect(w.table().confirmed).toBe(false);
    await w.confirm({ winner: w.dani });
    expect(w.purses()).toEqual([900, 1100]);
    expect(w.story()).not.toMatch(/not the result|speaks against/);
  });

  test("is kept too when it is written into the draft, and no game is named", async () => {
    const w = await ended();
    const draft = w.file(await w.run(w.referee, "audit"), ".txt");
    await w.run(w.anna, "audit", { file: upload(`${draft}\n${DANI_WINS}`) });
    expect(w.table().movesCheck).toBeNull();
    await w.check(`${draft}\n${DANI_WINS}`);
    expect(w.table().movesCheck).toEqual({ verdict: "clean", winner: 1 });
  });

  test("after the result was confirmed shows on the board, and moves no gold", async () => {
    const w = await ended();
    await w.confirm();
    await w.check(DANI_WINS, { game: 1 });
    expect(textOf(w.board())).toMatch(/has confirmed it.*winner: \*\*Dani.*not the result/s);
    expect(w.purses()).toEqual([1100, 900]);
  });

  test("loses the name of someone who is erased", async () => {
    const w = await ended();
    await w.check(DANI_WINS);
    await w.run(w.referee, "referee void", { reason: "vita" });
    erasePerson(w.store, { userId: w.dani.id });
    const [, audit] = await w.inPublic();
    expect(audit).toContain("checked the moves");
    expect(audit).not.toContain("Dani");
  });
});

describe("a check that finds a fault", () => {
  test("names a second roll to anyone, and makes Confirm ask", async () => {
    const w = await ended((w) => roll(w, w.dani, 2, "lapdobatás"));
    await w.check(CILI_WINS);
    const [board, audit] = await w.inPublic();
    expect(board).toMatch(/ILLEGAL.*a roll that no move called for/s);
    expect(audit).toMatch(/^\*\*ILLEGAL.*roll 5, by Dani: d2=/s);
    expect((await w.confirm()).text).toContain("they are ILLEGAL");
    expect(w.purses()).toEqual([1000, 1000]);
  });

  test("keeps a cause that names a card to the referee who gave the moves", async () => {
    const w = await ended();
    expect((await w.check("Cili: csere Méreg")).text).toMatch(/^\*\*ILLEGAL.*Méreg/s);
    const question = (await w.confirm()).text;
    for (const text of [...(await w.inPublic()), question]) {
      expect(text).toContain("a move is against the rules");
      expect(text).not.toMatch(/Méreg|line 1/);
    }
    expect((await w.run(w.referee, "audit")).text).toContain("at line 1");
  });

  test("gives way to the next, but not to a text that says nothing of the game", async () => {
    const w = await ended();
    await w.check("Dani: passz");
    await w.check(CILI_WINS);
    const draft = w.file(await w.run(w.referee, "audit"), ".txt");
    for (const text of ["Cili: hűha", draft, `Cili: d25=1\n${DANI_WINS}`])
      expect((await w.check(text, { game: 1 })).text).toContain("not kept");
    await w.confirm();
    expect(w.purses()).toEqual([1100, 900]);
  });
});

test("Confirm asks about moves that stop early, and does nothing if a new check comes before the press", async () => {
  const w = await ended();
  await w.check("Cili: passz");
  const { text, reply } = await w.confirm();
  expect(text).toContain("stop before the game’s end");
  await w.check(DANI_WINS);
  const again = await w.press(w.referee, "Confirm anyway", reply);
  expect(again.text).toContain("winner: **Dani");
  await w.run(w.referee, "referee void", { reason: "vita" });
  await w.press(w.referee, "Confirm anyway", again.reply);
  expect([w.table().confirmed, ...w.purses()]).toEqual([false, 1000, 1000]);
});

test("Confirm asks about a wrong die in a game that has not been ended", async () => {
  const w = await world();
  await dealByHand(w);
  await roll(w, w.anna, 26, "osztás");
  const { text, reply } = await w.run(w.referee, "referee confirm", { winner: w.anna });
  expect([text, w.table().status]).toEqual([expect.stringContaining("d27 is missing"), "running"]);
  await w.press(w.referee, "Confirm anyway", reply);
  expect(w.table()).toMatchObject({ status: "finished", confirmed: true });
});
