import { afterEach, describe, expect, test, vi } from "vitest";
import { checkBooks } from "../../src/features/registry/books.ts";
import { Outlook } from "../../src/games/negyvenes/computer/outlook.ts";
import { controlsOf, textOf } from "../../src/sandbox/world/message.ts";
import { WorkPool } from "../../src/work/pool.ts";
import { agreeOn, dealByHand, playShortGame } from "../by-hand/support.ts";
import { MINUTE } from "../faults/support.ts";
import { dealStacked, stackedOrder } from "../support/stacked.ts";
import { world } from "../support/world.ts";

const HINTS = { hints: true };

async function againstComputer(w, command = "game new", where = w.channel) {
  await w.run(w.anna, command, {}, where);
  await w.run(w.anna, "game computer", {}, where);
  return w.run(w.anna, "game start", {}, where);
}

/** Anna does as the hints say until the game is over. Gives each hint, and each hand that followed. */
async function followHints(w) {
  const said = { hints: [], hands: [] };
  while (w.table().status === "running") {
    const { moveCount } = w.table();
    const hint = await w.run(w.anna, "hint");
    said.hints.push(hint.text);
    said.hands.push((await w.press(w.anna, "Do that", hint.reply)).text);
    expect(w.table().moveCount).toBeGreaterThan(moveCount);
  }
  return said;
}

describe("odds", () => {
  test("come with the hand, with each card of the swap panel, and with the picked cards", async () => {
    const w = await world();
    await dealStacked(
      w,
      [
        [w.anna, "10 10 9 7 3"],
        [w.bela, "1 1 2 2 3"],
      ],
      HINTS,
    );
    expect((await w.run(w.anna, "hand")).text).toContain("Draw: 9 of your 22 cards make 40; 13 go over.");
    const panel = (await w.press(w.anna, "Swap")).reply;
    expect(controlsOf(panel)[0].options[0]).toMatchObject({
      label: "3",
      description: "2 of your 22 cards make 40; 8 go over",
    });
    const picked = await w.pick(w.anna, panel, "3", "7");
    expect(picked.text).toMatch(/of the 231 ways to draw 2 cards, 10 will make 40 \(4%\)/);
    await w.press(w.anna, "Swap, and draw 2", picked.reply);
    expect(w.table().state.players[0].pile).toEqual(["3", "7"]);
  });

  test("and hints are not there between people, at an official table or in a championship", async () => {
    const w = await world();
    const expectNone = async (why, where) => {
      const hand = await w.run(w.anna, "hand", {}, where);
      expect([hand.text.includes("🎯"), w.labels(hand.reply).includes("Hint")]).toEqual([false, false]);
      expect((await w.run(w.anna, "hint", {}, where)).text).toContain(why);
    };
    await w.run(w.anna, "game new");
    await w.run(w.anna, "game computer");
    await w.run(w.bela, "game join");
    await w.run(w.anna, "game start");
    await expectNone("against the computer alone");
    expect((await w.run(w.cili, "game new", { ...HINTS, kind: "official" })).text).toContain("no odds or hints");
    await w.run(w.referee, "championship new", { name: "Kupa", kind: "base" });
    await w.run(w.anna, "championship join");
    await w.run(w.referee, "championship computers", { count: 1 });
    await w.run(w.referee, "championship start");
    await w.run(w.anna, "game join", {}, w.channel.threads[0]);
    await expectNone("championships have no odds", w.channel.threads[0]);
  });
});

test("with hints on, the question before a pass says when Forty would win, and offers it", async () => {
  const asked = async (hand, options) => {
    const w = await world();
    const seats = [
      [w.anna, hand],
      [w.bela, "1 1 2 2 3"],
    ];
    await dealStacked(w, seats, options);
    return { w, ...(await w.press(w.anna, "Pass", (await w.run(w.anna, "hand")).reply)) };
  };
  for (const { text } of [await asked("10 10 9 9 2", {}), await asked("10 10 9 9 1", HINTS)])
    expect([text.includes("Really pass?"), text.includes("Forty!")]).toEqual([true, false]);
  const { w, text, reply } = await asked("10 10 9 9 2", HINTS);
  expect(text).toMatch(/Really pass\?.*Forty!\*\* would win now/s);
  await w.press(w.anna, "Forty!", reply);
  expect(w.table().state.result.winners).toEqual([0]);
});

describe("a hint", () => {
  test("passes when the rival has passed on two cards that cannot win, and the review agrees", async () => {
    const w = await world();
    const seats = [
      [w.anna, "10 10 9 7 3"],
      [w.bela, "1 1 2 2 3"],
    ];
    await dealStacked(w, seats, { ...HINTS, undrawn: true });
    await w.run(w.anna, "draw");
    await w.run(w.bela, "pass");
    const hint = await w.run(w.anna, "hint");
    expect(hint.text).toContain(
      "**passes**, since everyone else has passed, and no hand that they can hold beats your 29.",
    );
    await w.press(w.anna, "Do that", hint.reply);
    expect((await w.run(w.anna, "review")).text).toContain("✅ I found no move");
  });

  test.each(["game new", "katica new"])("is a move with a reason, all through a game from /%s", async (command) => {
    const w = await world();
    const { reply } = await againstComputer(w, command);
    expect((await w.press(w.anna, "Hint", reply)).text).toContain("In your place");
    const { hints } = await followHints(w);
    expect(hints.filter((hint) => !/💡 In your place the computer \*\*.+\*\*, since [^.]+\.$/.test(hint))).toEqual([]);
    expect(w.table().verdict).toBe("clean");
  });

  test("waits for one's turn, and its table does not count, nor does the rematch", async () => {
    const w = await world();
    await w.deal([w.anna, w.bela], HINTS);
    expect((await w.run(w.bela, "hint")).text).toContain("when it is your move");
    expect((await w.run(w.cili, "hint")).text).not.toContain("In your place");
    expect((await w.run(w.anna, "hint", {}, w.anna.dm)).text).toContain("**draws**, since you need");
    await w.run(w.bela, "game resign");
    expect((await w.run(w.anna, "leaderboard")).text).not.toContain("Anna");
    expect(checkBooks(w.store)).toEqual([]);
    await w.press(w.bela, "Rematch");
    expect(textOf(w.board())).toContain("does not count for the leaderboard");
  });
});

test.each([
  ["game new", /Draw towards exactly 40/],
  ["katica new", /tuft|bug/],
])(
  "a first game against the computer from /%s explains each thing once, and a second nothing",
  async (command, opening) => {
    const w = await world();
    const lessonsOf = async () => {
      const first = await againstComputer(w, command);
      return [first.text, ...(await followHints(w)).hands].flatMap((text) => text.match(/🎓.*/g) ?? []);
    };
    const lessons = await lessonsOf();
    expect(lessons[0]).toMatch(opening);
    expect(lessons.length).toBeGreaterThan(2);
    expect(lessons).toEqual([...new Set(lessons)]);
    expect(await lessonsOf()).toEqual([]);
  },
);

describe("a review", () => {
  test("backs each miss with both figures, tells the luck and has a chart", async () => {
    const w = await world();
    await dealStacked(w, [
      [w.anna, "10 10 9 7 3"],
      [w.bela, "10 10 9 8 3"],
    ]);
    expect((await w.run(w.anna, "review", { game: 1 })).text).toContain("not over yet");
    await w.run(w.anna, "swap", { cards: "10" });
    await w.run(w.bela, "draw");
    await w.run(w.anna, "game resign");
    const review = await w.run(w.anna, "review");
    expect(review.text).toMatch(
      /Move 4, at 39: “swaps 10” wins about \*\*[45]\d%\*\* of the time, and “draws” \*\*[78]\d%\*\*\./,
    );
    expect((await w.run(w.anna, "review")).text).toBe(review.text);
    expect(review.text).toMatch(
      /One draw could have made 40, and missed. That happens 91%.*Your 6 cards had \d+ points.*Dealt.*4\) swaps 10/s,
    );
    expect([review.reply.onlyFor, review.reply.attachments.map(({ name }) => name)]).toEqual([w.anna.id, ["40.png"]]);
    expect((await w.run(w.bela, "review", { game: 1 }, w.bela.dm)).text).toContain("“calls forty” **100%**");
    expect((await w.run(w.referee, "review", { game: 1 })).text).toContain("You did not play");
    expect((await w.run(w.cili, "review")).text).toContain("finished no game");
  });

  test("finds no fault with the hints, nor with a move that the clock made", async () => {
    const w = await world();
    await againstComputer(w);
    await followHints(w);
    expect((await w.run(w.anna, "review")).text).toContain("✅ I found no move");
    await dealStacked(w, [
      [w.anna, "10 10 9 7 3"],
      [w.bela, "1 1 2 2 3"],
    ]);
    await w.wait(5 * MINUTE);
    await w.run(w.bela, "game resign");
    expect((await w.run(w.anna, "review")).text).toMatch(/✅ I found no move.*passes \(made for you\)/s);
  });

  test("says that it is under way, and then takes the place of that word", async () => {
    const w = await world();
    await w.deal([w.anna, w.bela]);
    await w.run(w.bela, "game resign");
    const { run } = WorkPool.prototype;
    let meanwhile = null;
    const spy = vi.spyOn(WorkPool.prototype, "run").mockImplementation(function (...job) {
      spy.mockRestore();
      meanwhile = w.anna.sees(w.channel).at(-1);
      expect([textOf(meanwhile), meanwhile.onlyFor]).toEqual([expect.stringContaining("a few seconds"), w.anna.id]);
      return run.apply(this, job);
    });
    const { reply } = await w.run(w.anna, "review");
    expect([reply.id, textOf(reply).includes("⏳"), textOf(reply).includes("Dealt")]).toEqual([
      meanwhile.id,
      false,
      true,
    ]);
  });

  test("names a choice that was declined", async () => {
    const w = await world();
    await dealStacked(w, [
      [w.anna, "Halál 10 9 8 5"],
      [w.bela, "Tükör 10 10 9 4"],
    ]);
    await w.run(w.anna, "play", { card: "Halál", target: "Béla" });
    await w.run(w.bela, "choose", { option: "-" });
    await w.run(w.anna, "game resign");
    expect((await w.run(w.bela, "review")).text).toMatch(
      /at 38: “declines” wins .* “answers with Tükör”.*\d\) declines/s,
    );
  });

  test("of Katica has the moves, and judges none", async () => {
    const w = await world();
    await againstComputer(w, "katica new");
    await followHints(w);
    expect((await w.run(w.anna, "review")).text).toMatch(/no exact odds.*Your moves and hands/s);
  });

  test("of a game by hand has the draws and their luck", async () => {
    const w = await world();
    await dealByHand(w);
    await playShortGame(w);
    await agreeOn(w, w.anna);
    expect((await w.run(w.anna, "review")).text).toMatch(
      /played by hand.*Your 3 cards had \d+ points; your deck promised about 1[23]/s,
    );
  });
});

describe("the computer", () => {
  afterEach(() => vi.restoreAllMocks());

  test("is timed out like a person if its move keeps failing", async () => {
    const w = await world({ expectErrors: true, bot: { firstRetryMs: 60_000 } });
    await againstComputer(w);
    vi.spyOn(Outlook.prototype, "after").mockImplementation(() => {
      throw new Error("a fault in the computer player");
    });
    await w.run(w.anna, "draw");
    await w.wait(5 * MINUTE);
    expect([w.up(), w.table().state.players[1].passed]).toEqual([0, true]);
  });

  test("makes its own choice after a person has run out of time for theirs", async () => {
    const w = await world();
    await w.run(w.anna, "game new", { kind: "friendly" });
    await w.run(w.anna, "deck submit", { order: stackedOrder(w.table().seed, [1, 2], ["Király", "5"]).join(" ") });
    await w.run(w.bela, "game join");
    await w.run(w.anna, "game computer");
    await w.run(w.anna, "game start");
    await w.run(w.anna, "play", { card: "Király" });
    await w.wait(MINUTE);
    expect(
      w.store.log
        .moves(w.table().id)
        .slice(2)
        .map(({ madeBy }) => madeBy),
    ).toEqual(["clock", "computer"]);
  });

  test("thinks outside the mover's transaction, and a restart makes the move that it owes", async () => {
    const w = await world({ expectErrors: true, bot: { firstRetryMs: 60_000 } });
    await againstComputer(w);
    const inTransaction = [];
    vi.spyOn(Outlook.prototype, "after").mockImplementation(() => {
      inTransaction.push(w.store.sqlite.inTransaction);
      throw new Error("a fault in the computer player");
    });
    await w.run(w.anna, "draw");
    expect([new Set(inTransaction), w.table().moveCount, w.up()]).toEqual([new Set([false]), 2, 1]);
    vi.restoreAllMocks();
    await w.restart();
    expect([w.up(), textOf(w.board())]).toEqual([0, expect.stringContaining(`<@${w.anna.id}>, your turn`)]);
  });
});
