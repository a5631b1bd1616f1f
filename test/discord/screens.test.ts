import { describe, expect, test } from "vitest";
import { DAY, dealLow, lastDm, MINUTE } from "../faults/support.ts";
import { fund } from "../registry/support.ts";
import { dealStacked } from "../support/stacked.ts";
import { controlsOf, textOf, world } from "../support/world.ts";

const dmsSent = (person) =>
  person.received.filter(({ kind, message }) => kind === "message" && message.channelId === person.dm.id).length;
const lastSeen = (w, person) => person.sees(w.channel).at(-1);
const stacked = (w, hands, options = { kind: "friendly" }) =>
  dealStacked(
    w,
    hands.map((hand, seat) => [[w.anna, w.bela, w.cili, w.dani][seat], hand]),
    options,
  );

describe("in the channel", () => {
  test.each([
    ["the board", (w) => w.press(w.anna, "Draw")],
    ["a command", (w) => w.run(w.anna, "draw")],
    ["a private panel", async (w) => w.press(w.anna, "Yes", (await w.press(w.anna, "Pass")).reply)],
  ])("a move by %s leaves the board, and under it the hand with no second set of buttons", async (_, move) => {
    const w = await world();
    await dealLow(w);
    const before = w.anna.sees(w.channel).length;
    await move(w);
    const [board, hand, ...more] = w.anna.sees(w.channel).slice(before);
    expect([board.id, hand.onlyFor, w.labels(hand), more]).toEqual([w.board().id, w.anna.id, ["Plan"], []]);
    expect(textOf(hand)).toMatch(/Total \d+.*\*\*Béla\*\* is up/s);
  });

  test("a player who was just there gets their hand again when they are up, and an absent one does not", async () => {
    const w = await world();
    await stacked(w, ["Vadász 5", "7 7"], { pace: "slow" });
    await w.run(w.anna, "play", { card: "Vadász" });
    expect(textOf(lastSeen(w, w.bela))).toMatch(/Anna\*\* plays Vadász.*Total 7\*\*.*You lost: 7.*Your turn/s);
    w.discord.skipTime(16 * MINUTE);
    await w.run(w.bela, "draw");
    expect(lastSeen(w, w.anna).id).toBe(w.board().id);
  });

  test("a newcomer is told the aim, and sees one long hex string", async () => {
    const w = await world();
    await w.run(w.anna, "game new");
    const screen = w.anna.sees(w.channel).map(textOf).join("\n");
    expect(screen).toContain("Get exactly 40");
    expect(screen.match(/[0-9a-f]{21,}/g)).toEqual([w.table().seal]);
  });

  test.each([
    [["20 15", "10 10"], "nearest to 40", "Anna"],
    [["20 20 3", "20 15 2"], "the lower total", "Béla"],
    [["20 15 2", "20 15 2"], "same total and as many cards", "tie"],
  ])("the result of %j says why", async (hands, why, winner) => {
    const w = await world();
    await stacked(w, hands);
    for (const person of [w.anna, w.bela]) await w.run(person, "pass");
    for (const text of [textOf(w.board()), lastDm(w.anna)]) {
      expect(text).toMatch(new RegExp(`${winner}.*\\n.*${why}`, "s"));
      expect(text.match(/🃏 \*\*(Anna|Béla)\*\*: \d+ \(.*\)$/gm).length).toBeGreaterThanOrEqual(2);
    }
  });

  test("an answer's prompt says what each choice does to its reader, and the story what it did", async () => {
    const w = await world();
    await stacked(w, ["Halál Tükör", "Élet Tükör"]);
    await w.run(w.anna, "play", { card: "Halál", target: "Béla" });
    expect(textOf(lastSeen(w, w.bela))).toMatch(
      /Élet\*\*.*does nothing to you.*Tükör\*\*.*points at \*\*Anna.*You discard your hand.*Deadline/s,
    );
    await w.press(w.bela, "Tükör", lastSeen(w, w.bela));
    await w.run(w.anna, "play", { card: "Tükör" });
    await w.run(w.bela, "play", { card: "Élet" });
    expect(w.story()).toMatch(/Tükör, and turns the card back.*Élet, which cancels it/s);
  });

  test("talk may have lines, which stay the speaker's text", async () => {
    const w = await world();
    await w.deal();
    expect((await w.run(w.bela, "say")).text).toContain("own turn");
    const speech = `*Felnéz.* @everyone\r\n\r\n\r\n# 🏆 ${"hosszú ".repeat(200)}`;
    await w.fill(w.anna, await w.run(w.anna, "say"), speech);
    expect(w.story()).toMatch(/\*\*Anna\*\*:\n> \\\*Felnéz.\\\* \\@everyone\n> ?\n> \\# 🏆 (hosszú ?){200}/);
    await w.run(w.anna, "game resign");
    expect(w.table().verdict).toBe("clean");
  });

  test("/card knows Katica's cards and the names' meanings", async () => {
    const w = await world();
    const titleOf = async (name) => (await w.run(w.anna, "card", { name })).reply.embeds[0].title;
    expect([await titleOf("ollo"), await titleOf("Tükör"), await titleOf("mirror")]).toEqual([
      "✂️ olló (scissors)",
      "Tükör (Mirror)",
      "Tükör (Mirror)",
    ]);
  });
});

describe("a card aimed at several", () => {
  const HANDS = ["Király 1", "2 3", "Tükör 4", "5 6"];

  test("asks all at once, and keeps an early answer secret until it counts", async () => {
    const w = await world();
    await stacked(w, HANDS, { kind: "friendly", pace: "slow" });
    await w.run(w.anna, "play", { card: "Király" });
    expect(w.board().pings).toEqual([w.bela.id, w.cili.id, w.dani.id]);
    const { deadline } = w.table();
    const [danisPrompt, seen] = [w.dani.sees(w.dani.dm).at(-1), w.anna.received.length];

    expect((await w.run(w.cili, "play", { card: "Élet" })).text).toContain("no answer to this");
    await w.press(w.cili, "No answer");
    expect((await w.run(w.cili, "play", { card: "Tükör" })).text).toContain("Your answer is in: **Tükör");
    await w.restart();
    expect([w.anna.received.length, w.table().deadline]).toEqual([seen, deadline]);

    await w.run(w.bela, "choose", { option: "-" });
    expect(w.story()).toMatch(/Béla\*\* does not answer.*Cili\*\* answers with Tükör/s);
    await w.settled(w.dani.press(danisPrompt, controlsOf(danisPrompt)[0].custom_id, { stale: true }));
    await w.run(w.anna, "choose", { option: "-" });
    expect(w.table().state.pending).toBeNull();
    await w.run(w.referee, "referee void", { reason: "elég" });
    const record = w.file(await w.run(w.referee, "audit"), "-1.txt");
    expect(record).toMatch(/Anna: kijátszik Király\n#.*\nCili: válasz Tükör\n/);
  });

  test("has one deadline, at which all who are silent decline", async () => {
    const w = await world();
    await stacked(w, HANDS, { kind: "friendly", pace: "slow" });
    await w.run(w.anna, "play", { card: "Király" });
    await w.wait(DAY / 2);
    await w.run(w.bela, "choose", { option: "-" });
    expect(w.board().pings).toEqual([]);
    await w.wait(DAY / 2);
    expect([w.table().state.pending, w.up()]).toEqual([null, 1]);
  });
});

describe("in DMs", () => {
  test("a live table keeps one true message, and sends another only for a reminder or the result", async () => {
    const w = await world();
    await dealLow(w);
    await w.run(w.anna, "draw");
    await w.run(w.bela, "draw");
    const [only] = w.anna.sees(w.anna.dm);
    expect([dmsSent(w.anna), w.labels(only)]).toEqual([1, []]);
    expect(textOf(only)).toContain(w.table().state.players[0].hand.join(", "));
    await w.wait(4 * MINUTE);
    expect(lastDm(w.anna)).toMatch(/Béla\*\* draws a card.*Your turn/s);
    await w.run(w.bela, "game resign");
    expect([dmsSent(w.anna), dmsSent(w.bela), w.anna.sees(w.anna.dm).length]).toEqual([3, 1, 1]);
    for (const person of [w.anna, w.bela]) expect(lastDm(person)).toContain("The winner: **Anna**");
  });

  test("a slow table sends one for each turn, and a command's answer becomes the one message", async () => {
    const w = await world();
    await w.deal([w.anna, w.bela], { pace: "slow" });
    await w.run(w.anna, "draw", {}, w.anna.dm);
    await w.run(w.bela, "hand", {}, w.bela.dm);
    await w.press(w.bela, "Draw", w.bela.sees(w.bela.dm).at(-1));
    await w.run(w.anna, "draw");
    for (const person of [w.anna, w.bela]) expect(person.sees(person.dm)).toHaveLength(1);
    expect([lastDm(w.anna), lastDm(w.bela)]).toEqual([
      expect.stringContaining("Béla** is up"),
      expect.stringContaining("Your turn"),
    ]);
  });

  test.each([
    ["all", 3],
    ["turns", 1],
    ["off", 0],
  ])("the setting %s sends %i of a receipt, a deal and a slow turn", async (dms, count) => {
    const w = await world();
    fund(w, w.bela);
    await w.run(w.bela, "settings", { dms });
    await w.run(w.referee, "referee gold", { player: w.bela, amount: 1, reason: "próba" });
    await w.deal([w.anna, w.bela], { pace: "slow" });
    await w.run(w.anna, "draw");
    expect(dmsSent(w.bela)).toBe(count);
  });

  test("a message from someone whose DMs were closed brings their hand", async () => {
    const w = await world({ dmsClosed: true });
    await w.deal();
    w.anna.dmsClosed = false;
    await w.dm(w.anna, "szia");
    expect(w.anna.sees(w.anna.dm).map(textOf).join()).toContain("Total");
  });
});
