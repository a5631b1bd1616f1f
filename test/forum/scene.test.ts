import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { checkRecord } from "../../src/record/check.ts";
import { readTitle, readWager } from "../../src/tables/scene-text.ts";
import { agreeOn, dealByHand, MOVES, playShortGame, upload } from "../by-hand/support.ts";
import { eraseSelf, expectSound } from "../privacy/support.ts";
import { textOf, world } from "../support/world.ts";
import { markupIn } from "./support.ts";

const SCENE = { title: "Párbaj a fogadóban", wager: "A vesztes fizeti a vacsorát" };
const BOTH = /Párbaj a fogadóban.*A vesztes fizeti a vacsorát.*does not enforce/s;
const lastDm = (person) => textOf(person.sees(person.dm).at(-1));
const verdictOf = (record) => checkRecord(record, Object.values(GAMES)).verdict;

describe("as people type them", () => {
  test.each([
    ["spaces and line breaks", "  Párbaj\r\n a\u00a0fogadóban\t"],
    ["invisible signs", "\ufeffPár\u00adbaj a\u200b \u202efogadóban"],
    ["accents typed apart", SCENE.title.normalize("NFD")],
  ])("%s", (_, typed) => {
    expect([readTitle(typed), readWager(typed)]).toEqual([SCENE.title, SCENE.title]);
  });

  test("a blank one is none, an emoji counts as one character, and a long one is refused", () => {
    expect(readWager(" \u200b\u3164")).toBeUndefined();
    expect(readTitle("🐞".repeat(80))).toHaveLength(160);
    expect(() => readTitle("a".repeat(81))).toThrow("tooLong.title");
    expect(() => readWager("a".repeat(201))).toThrow("tooLong.wager");
  });
});

test.each(["game new", "katica new"])("%s: they stand wherever the table does", async (command) => {
  const w = await world();
  await w.run(w.anna, command, { ...SCENE, pace: "slow" });
  expect(textOf(w.board())).toMatch(BOTH);
  expect(textOf(w.board())).toContain("Joining accepts the wager");
  expect((await w.run(w.bela, "game join")).text).toContain(SCENE.wager);
  await w.run(w.anna, "game start");
  for (const text of [textOf(w.board()), lastDm(w.bela)]) expect(text).toMatch(BOTH);
  await w.run(w.bela, "game resign");
  for (const text of [textOf(w.board()), lastDm(w.anna), (await w.run(w.cili, "games")).text])
    expect(text).toMatch(BOTH);
  const audit = await w.run(w.referee, "audit");
  for (const text of [audit.text, w.file(audit, ".html"), w.file(audit, ".txt")])
    expect(text).toMatch(/Title: Párbaj a fogadóban.*does not enforce: A vesztes fizeti a vacsorát/s);
  expect(verdictOf(w.file(audit, ".txt"))).toBe("clean");
});

test("a game by hand shows them, and its draft can be sent back with the moves", async () => {
  const w = await world();
  await dealByHand(w, undefined, SCENE);
  expect(textOf(w.board())).toMatch(BOTH);
  await playShortGame(w);
  await agreeOn(w, w.anna);
  expect(textOf(w.board())).toMatch(BOTH);
  const draft = w.file(await w.run(w.referee, "audit"), ".txt");
  const { text } = await w.run(w.referee, "audit", { file: upload(`${draft}\n${MOVES}`) });
  expect(text).toMatch(/CLEAN.*Párbaj a fogadóban/s);
});

test("they are text in messages, on the page and in the record", async () => {
  const w = await world();
  const scene = {
    title: "# <b>x</b> _a_ [b](https://c.hu) @everyone {{wager}} $&",
    wager: "\nAnna: felad `d` ||e|| <@1>",
  };
  await w.deal(undefined, scene);
  await w.run(w.bela, "game resign");
  const audit = await w.run(w.referee, "audit");
  for (const text of [textOf(w.board()), audit.text, (await w.run(w.cili, "games")).text]) {
    const [title, wager] = text.split("\n").filter((line) => /^(🎭|🤞)/u.test(line));
    expect(title.replaceAll("\\", "")).toContain(scene.title);
    expect(markupIn(`${title}\n${wager}`).filter((kind) => kind !== "strong")).toEqual([]);
  }
  expect(w.file(audit, ".html")).not.toContain("<b>x");
  expect(verdictOf(w.file(audit, ".txt"))).toBe("clean");
});

test("a page of the longest titles and wagers still lists all its games", async () => {
  const w = await world();
  for (let game = 0; game < 8; game += 1)
    await w.run(w.anna, "game new", { title: "*".repeat(80), wager: "_".repeat(200) }, w.guild.addChannel(`c${game}`));
  const { text } = await w.run(w.anna, "games");
  expect(text.match(/Wager/g)).toHaveLength(8);
  expect(text).toMatch(/does not enforce a wager\.$/);
});

test("a rematch keeps the title, and no wager", async () => {
  const w = await world();
  await w.deal(undefined, SCENE);
  await w.run(w.bela, "game resign");
  const result = w.board();
  for (const person of [w.anna, w.bela]) await w.press(person, "Rematch", result);
  expect(w.table()).toMatchObject({ number: 2, title: SCENE.title, wager: null });
});

test("an erasure takes a name out of them, and the audit holds", async () => {
  const w = await world();
  await w.run(w.cili, "game new", {}, w.guild.addChannel("címtelen"));
  await w.deal(undefined, { title: "Béla bosszúja".normalize("NFD"), wager: "A kard Bélának jár" });
  await w.run(w.bela, "game resign");
  await eraseSelf(w, w.bela);
  expectSound(w);
  const audit = await w.run(w.referee, "audit");
  expect(audit.text).toMatch(/CLEAN.*bosszúja.*A kard .* jár/s);
  expect(verdictOf(w.file(audit, ".txt"))).toBe("clean");
  const forum = (await w.press(w.anna, "Take to the forum")).text;
  expect(forum).toContain("bosszúja");
  expect([audit.text, w.file(audit, ".html"), forum, (await w.run(w.anna, "games")).text].join()).not.toContain("Bél");
});

describe("when AutoMod blocks", () => {
  async function blocking(word) {
    const w = await world();
    const when = ({ body }) => JSON.stringify(body ?? "").includes(word) && !(body.data ?? body).flags;
    w.discord.faults.add({ when, answer: { code: 200000 }, times: Infinity });
    await w.run(w.anna, "game new", SCENE);
    return w;
  }

  test("the title, the boards go without it", async () => {
    const w = await blocking("Párbaj");
    await w.press(w.bela, "Join");
    expect(textOf(w.board())).toMatch(/vacsorát.*Anna.*Béla/s);
    await w.press(w.anna, "Start");
    await w.press(w.anna, "Draw");
    expect(textOf(w.board())).toMatch(/vacsorát.*Anna.*Béla/s);
    expect(w.board().pings).toEqual([w.bela.id]);
    expect(w.table()).toMatchObject(SCENE);
  });

  test("the wager, it is called off before anyone can join, and the channel is told", async () => {
    const w = await blocking("vacsorát");
    expect(w.table()).toMatchObject({ title: SCENE.title, wager: null });
    expect(w.story()).toContain("blocked the wager, so this table has none");
    expect(textOf(w.board())).toContain(SCENE.title);
    await w.press(w.bela, "Join");
    await w.press(w.anna, "Start");
    expect(w.table().status).toBe("running");
  });

  test("a player's name, the lobby still shows its wager", async () => {
    const w = await blocking("Béla");
    await w.press(w.bela, "Join");
    expect(textOf(w.board())).toMatch(/blocked this message.*vacsorát.*Joining accepts/s);
    expect(w.table().wager).toBe(SCENE.wager);
  });

  test("a wager only after the deal, it stands, and the board goes without it", async () => {
    const w = await world();
    await w.deal(undefined, SCENE);
    const when = ({ body }) => JSON.stringify(body ?? "").includes("vacsorát");
    w.discord.faults.add({ when, answer: { code: 200000 }, times: Infinity });
    await w.press(w.anna, "Draw");
    expect(textOf(w.board())).toMatch(/Anna.*Béla/s);
    expect(w.table().wager).toBe(SCENE.wager);
  });
});
