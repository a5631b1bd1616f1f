import { describe, expect, test } from "vitest";
import { COMMANDS } from "../../commands/index.ts";
import { dealStacked } from "../support/stacked.ts";
import { CARDS } from "../support/standard.ts";
import { controlsOf, textOf, world } from "../support/world.ts";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

describe("a table", () => {
  test("a draw is one tap, one public line and an edit of the mover's DM, and the hand comes privately and by DM", async () => {
    const w = await world({ realPictures: true });
    await w.deal();
    const [messages, limited] = [w.channel.history.length, w.discord.stats.limitedRequests];
    const { reply } = await w.press(w.anna, "Draw");
    expect(w.channel.history.slice(messages - 1).map(textOf)).toEqual([
      "**Anna** draws a card. 🎲 d25",
      expect.stringContaining("your turn"),
    ]);
    expect([w.board().pings, w.discord.stats.limitedRequests - limited]).toEqual([[w.bela.id], 1]);

    const hand = `**: ${w.table().state.players[0].hand.join(", ")}`;
    const dm = w.anna.sees(w.anna.dm).at(-1);
    for (const message of [reply, dm])
      expect([textOf(message), message.attachments[0].contentType]).toEqual([
        expect.stringContaining(hand),
        "image/png",
      ]);
    expect(textOf(dm)).toContain(`table 1** · <#${w.channel.id}>`);
    expect(w.bela.sees(w.channel)).not.toContainEqual(reply);
  });

  test("a move made from a DM reaches the channel, and sends no second DM", async () => {
    const w = await world();
    await w.deal([w.anna, w.bela], { pace: "slow" });
    const [dm] = w.anna.sees(w.anna.dm);
    await w.press(w.anna, "Draw", dm);
    await w.run(w.bela, "draw", {}, w.bela.dm);
    expect(w.story()).toMatch(/Anna\*\* draws.*Béla\*\* draws/s);
    expect([w.anna.sees(w.anna.dm).length, w.bela.sees(w.bela.dm).length]).toEqual([1, 1]);
  });

  test("in a busy channel or thread, a new table opens a thread", async () => {
    const w = await world();
    await w.run(w.anna, "game new");
    const { text } = await w.run(w.bela, "game new");
    const [thread] = w.channel.threads;
    expect(text).toContain(`<#${thread.id}>`);
    await w.press(w.cili, "Join", w.board(thread));
    await w.press(w.cili, "Start", w.board(thread));
    await w.run(w.bela, "game new", {}, thread);
    expect([w.table().status, w.table(thread).status, w.channel.threads.length]).toEqual(["lobby", "running", 2]);
    expect((await w.run(w.bela, "game list")).text).toMatch(/Your turn.*table 2.*\n\n.*table 3.*waiting for players/);
  });

  test("the opener starts, unless another player or a die is named", async () => {
    const w = await world();
    await w.deal([w.anna, w.bela], { starter: w.bela });
    expect(w.up()).toBe(1);
    const other = w.guild.addChannel("másik");
    await w.deal([w.anna, w.bela, w.cili], { first: "die" }, other);
    const [roll] = w.store.log.rolls(w.table(other).id);
    expect(roll).toMatchObject({ sides: 3, reason: "kezdés", result: w.up(other) + 1 });
  });

  test("a lobby closes when its last person leaves, and says what is missing before that", async () => {
    const w = await world();
    await w.run(w.anna, "game new", { teams: 2 });
    expect((await w.run(w.anna, "game start")).text).toContain("at least 2 players");
    await w.run(w.anna, "game computer");
    expect((await w.run(w.anna, "game start")).text).toContain("2 teams need 4 / 6 / 8 players");
    expect((await w.press(w.anna, "Join")).text).toContain("already sit");
    expect((await w.press(w.bela, "Start")).text).toContain("do not sit");
    await w.press(w.anna, "Leave");
    expect([w.board(), w.table()]).toEqual([undefined, undefined]);
  });

  test("it names a permission that it lacks instead of opening", async () => {
    const w = await world();
    w.channel.denyBot("AttachFiles");
    expect((await w.run(w.anna, "game new")).text).toContain("lacks: Attach Files");
    expect(w.table()).toBeUndefined();
  });

  test("talk is for one's own turn, goes to the whole table and into the record, and keeps the board at the bottom", async () => {
    const w = await world();
    await w.deal();
    expect((await w.run(w.bela, "say", { text: "pszt" })).text).toContain("only on your own turn");
    await w.run(w.anna, "say", { text: "Negyvenem van!" });
    await w.cili.say(w.channel, "hajrá");
    await w.run(w.cili, "game show");
    expect(w.channel.history.slice(-3).map(textOf)).toEqual([
      "💬 **Anna**: Negyvenem van!",
      "hajrá",
      expect.stringContaining("your turn"),
    ]);
    await w.press(w.anna, "Resign", (await w.press(w.anna, "Resign", (await w.press(w.anna, "My hand")).reply)).reply);
    expect(w.file(await w.run(w.referee, "audit"), "-1.txt")).toMatch(/Anna: mond Negyvenem van!\n#.*\nAnna: felad/);
  });

  test("a team match shows its scores across deals, and is won by a joint call", async () => {
    const w = await world();
    await dealStacked(
      w,
      [
        [w.anna, "1 2"],
        [w.bela, "3 4"],
        [w.cili, "5 6"],
        [w.dani, "7 8"],
      ],
      { kind: "friendly", teams: 2 },
    );
    await w.press(w.anna, "Plain call", (await w.press(w.anna, "Forty!")).reply);
    expect(textOf(w.board())).toContain("🔴 **-1** : 🔵 **0** · first to 4 · deal 2");
    expect(w.board().pings).toEqual([w.bela.id]);

    const other = w.guild.addChannel("másik");
    await dealStacked(
      w,
      [
        [w.anna, "20 20"],
        [w.bela, "3 4"],
        [w.cili, "20 20"],
        [w.dani, "7 8"],
      ],
      { kind: "friendly", teams: 2 },
      other,
    );
    const [joint] = await w.anna.autocomplete(other, "forty", "with", "ci");
    await w.run(w.anna, "forty", { with: joint.value }, other);
    expect(textOf(w.board(other))).toMatch(/winner: \*\*Anna\*\*, \*\*Cili\*\*.*🔴 .*: 4 points.*CLEAN/s);
  });

  test("it speaks Hungarian until a referee says otherwise, and every command has Hungarian names", async () => {
    const w = await world({ language: "hu" });
    await w.deal();
    expect(w.labels(w.board())).toEqual(["Húzás", "Csere", "Kijátszás", "Negyven!", "Passz", "Lapjaim"]);
    for (const topic of ["play", "decks", "dice", "registry", "referee", "katica"])
      expect((await w.run(w.anna, "help", { topic })).reply.content).toMatch(/[őű]/);
    expect((await w.run(w.anna, "referee settings", { language: "en" })).text).toContain("csak mesélő");
    await w.run(w.referee, "referee settings", { language: "en" });
    expect((await w.run(w.anna, "help")).text).toContain("exactly 40");

    const parts = (entry) => [entry, ...(entry.options ?? []).flatMap(parts), ...(entry.choices ?? [])];
    expect(w.discord.commands.size).toBe(COMMANDS.length);
    for (const part of [...w.discord.commands.values()].flatMap(parts)) {
      expect([part.name, part.name_localizations?.hu]).toEqual([part.name, expect.any(String)]);
      if (part.description) expect(part.description_localizations.hu).not.toBe(part.description);
    }
  });

  test("once a referee role is set, it counts and Manage Server does not", async () => {
    const w = await world();
    const role = w.guild.addRole("Mesélő");
    const storyteller = w.guild.addMember("Daidalos", { roles: [role] });
    await w.run(w.referee, "referee settings", { role });
    expect((await w.run(w.referee, "referee log")).text).toContain("Only a referee");
    expect((await w.run(storyteller, "referee settings", { language: "hu" })).text).toContain("magyar");
  });
});

describe("bad input gets a private message that names the cause, and changes nothing", () => {
  test("moves", async () => {
    const w = await world();
    await dealStacked(
      w,
      [
        [w.anna, "Dáma 7"],
        [w.bela, "1 2"],
      ],
      {},
    );
    const [before, story] = [w.table(), w.story()];
    for (const [person, act, cause] of [
      [w.bela, () => w.press(w.bela, "Draw"), "It is Anna’s turn"],
      [w.bela, () => w.press(w.bela, "Swap"), "It is Anna’s turn"],
      [w.cili, () => w.press(w.cili, "Draw"), "You do not sit"],
      [w.anna, () => w.press(w.anna, "Forty!"), "worth 8, not 40"],
      [w.anna, () => w.run(w.anna, "swap", { cards: "9" }), "does not hold that 9"],
      [w.anna, () => w.run(w.anna, "swap", { cards: "hetes" }), "unknown card “hetes”"],
      [w.anna, () => w.run(w.anna, "play", { card: "Halál", target: "Béla" }), "does not hold that Halál"],
      [w.anna, () => w.run(w.anna, "play", { card: "7" }), "cannot be played"],
      [w.anna, () => w.run(w.anna, "play", { card: "D", target: "Cili" }), "unknown player “Cili”"],
      [w.anna, () => w.run(w.anna, "draw", { count: 2 }), "needs the rank Kincstárnok"],
      [w.anna, () => w.run(w.anna, "use", { rank: "Pestis" }), "needs the rank Pestis"],
      [w.anna, () => w.run(w.anna, "game leave"), "/game resign"],
      [w.cili, () => w.run(w.cili, "game join"), "already been dealt"],
      [w.anna, () => w.run(w.anna, "draw", {}, w.guild.addChannel("üres")), "no table in this channel"],
    ]) {
      const { reply, text } = await act();
      expect([text, reply.onlyFor]).toEqual([expect.stringContaining(cause), person.id]);
    }
    expect([w.table(), w.story()]).toEqual([before, story]);
  });

  test("a double press acts once, even when the turn has come round again", async () => {
    const w = await world();
    await w.run(w.anna, "game new");
    const lobby = w.board();
    await Promise.all([1, 2].map(() => w.press(w.anna, "Add a computer", lobby, { stale: true })));
    expect(w.store.tables.seats(w.table().id)).toHaveLength(2);
    await w.press(w.anna, "Start");
    const board = w.board();
    const answers = await Promise.all([1, 2].map(() => w.press(w.anna, "Draw", board, { stale: true })));
    expect(answers.filter(({ text }) => text.includes("out of date"))).toHaveLength(1);
    expect(w.store.log.moves(w.table().id).filter(({ madeBy }) => madeBy === "player")).toHaveLength(1);
  });
});

describe("deadlines", () => {
  test("absent players, the opener too, are reminded and then pass, so the game ends with no result", async () => {
    const w = await world();
    await w.deal();
    await w.wait(3 * MINUTE);
    expect(w.story()).not.toContain("⏳");
    await w.wait(MINUTE);
    expect([textOf(w.channel.history.at(-2)), w.board().pings]).toEqual([
      expect.stringContaining("Anna is running out of time"),
      [w.anna.id],
    ]);
    await w.wait(MINUTE);
    expect(w.story()).toContain("Time is up. **Anna** passes.");
    await w.wait(5 * MINUTE);
    expect(w.table()).toMatchObject({ status: "void", wakeAt: null });
  });

  test("a player can resign from a paused game", async () => {
    const w = await world();
    await w.deal([w.anna, w.bela], { judge: w.cili });
    await w.run(w.cili, "referee pause", { reason: "örökre" });
    expect((await w.run(w.anna, "draw")).text).toContain("paused");
    await w.run(w.anna, "game resign");
    expect(w.table()).toMatchObject({ status: "finished", verdict: "clean" });
  });

  test("an idle lobby closes itself", async () => {
    const w = await world();
    await w.run(w.anna, "game new");
    const lobby = w.board();
    await w.wait(31 * MINUTE);
    expect([w.board(), w.table()]).toEqual([undefined, undefined]);
    expect((await w.press(w.bela, "Join", lobby, { stale: true })).text).toContain("has ended");
  });

  test("after a restart a deadline goes on from where it stood, and a button works a week later", async () => {
    const w = await world();
    await w.deal([w.anna, w.bela], { pace: "slow" });
    const { deadline } = w.table();
    await w.restart(DAY);
    expect((w.table().deadline - deadline) / DAY).toBeCloseTo(1, 2);
    const [oldDm] = w.anna.sees(w.anna.dm);
    await w.run(w.referee, "referee pause", { reason: "ünnepek" });
    await w.wait(7 * DAY);
    w.discord.skipTime(7 * DAY);
    await w.run(w.referee, "referee resume", { reason: "vége" });
    await w.press(w.anna, "Draw", oldDm, { stale: true });
    expect(w.story()).toContain("**Anna** draws a card.");
    await w.wait(3 * DAY);
    expect(w.story()).toContain("**Béla** passes.");
  });
});

describe("sizes and text", () => {
  test("eight players with the longest names fit every message, and an action of many dice is one message", async () => {
    const w = await world();
    const people = Array.from({ length: 8 }, (_, seat) => w.guild.addMember(`${"*_".repeat(15)}${seat}~`));
    await dealStacked(
      w,
      people.map((person) => [person, "Király Besúgó Orgyilkos Vadász Mulatság", "Pestis Vadászmester Kincstárnok"]),
    );
    expect((await w.run(w.anna, "game join")).text).toContain("already been dealt");
    for (const person of people) await w.run(person, "answers", { mode: "never" });
    await w.run(people[0], "play", { card: "Király" });
    expect((await w.run(people[0], "hand")).text.match(/You saw/g)).toHaveLength(7);
    const pairs = await w.run(people[1], "play", { card: "Besúgó" });
    expect(controlsOf(pairs.reply).flatMap(({ options }) => options ?? [])).toHaveLength(28);

    const before = w.channel.history.length;
    await w.run(people[1], "use", { rank: "Pestis" });
    expect(w.channel.history.length).toBe(before + 1);
    expect(textOf(w.channel.history.at(-2)).match(/ d\d+/g)).toHaveLength(16);
    while (w.table().status === "running") await w.run(people[w.up()], "pass");
    expect((await w.run(w.referee, "audit")).text).toMatch(/^\*\*CLEAN/);
  });

  test("a Császár with over a hundred cards to choose from names a victim first", async () => {
    const w = await world();
    const people = Array.from({ length: 8 }, (_, seat) => w.guild.addMember(`J${seat}`, { dmsClosed: true }));
    await dealStacked(
      w,
      people.map((person) => [person, CARDS.slice(0, 15).join(" "), "Császár"]),
    );
    for (const person of people) await w.run(person, "answers", { mode: "never" });
    const victims = await w.run(people[0], "play", { card: "Király" });
    await w.pick(people[0], (await w.press(people[0], "J7", victims.reply)).reply, "20 ← J7 (makes 112)");
    expect(w.story()).toContain("**J0** steals 1 card from **J7**.");
  });

  test("a nickname cannot take the place of another player's suggestion", async () => {
    const w = await world();
    await dealStacked(
      w,
      [
        [w.anna, "Dáma 1"],
        [w.guild.addMember("#3"), "1 2"],
        [w.cili, "3 4"],
      ],
      {},
    );
    const [{ value: target }] = await w.anna.autocomplete(w.channel, "play", "target", "cili", { card: "Dáma" });
    await w.run(w.anna, "play", { card: "Dáma", target });
    expect(w.story()).toContain("Dáma → **Cili**");
  });

  test("a hand of over 25 cards can be shown, swapped from and played from", async () => {
    const w = await world();
    await dealStacked(w, [
      [w.anna, CARDS.slice(0, 26).join(" ")],
      [w.bela, CARDS.slice(2).join(" ")],
    ]);
    await w.run(w.bela, "answers", { mode: "never" });
    expect((await w.press(w.anna, "My hand")).text).toContain(CARDS.slice(0, 26).join(", "));
    const menus = await w.press(w.anna, "Swap");
    const confirm = await w.pick(w.anna, menus.reply, "Élet");
    await w.press(w.anna, "Swap, and draw 1", confirm.reply);
    expect(w.story()).toContain("**Anna** swaps Élet, and draws 1. 🎲 d1");
    await w.press(w.bela, "Mulatság", (await w.press(w.bela, "Play a card")).reply);
    expect(w.story()).toContain("**Anna** has no card left to draw.");
  });

  test("mentions and markdown in a name, a reason or table talk stay plain text", async () => {
    const w = await world();
    const text = `@everyone <@${w.cili.id}> **a** [b](http://c.example) {{name}}`;
    const joker = w.guild.addMember("@everyone __x__ {{count}}");
    await w.deal([joker, w.bela]);
    await w.run(joker, "say", { text });
    await w.run(joker, "roll", { sides: 1, reason: text });
    await w.run(joker, "draw");
    for (const { pings, mentions } of w.channel.history)
      expect([pings.includes(w.cili.id), mentions.everyone]).toEqual([false, false]);
    const rendered = (markdown) => markdown.replace(/\\(.)/g, "$1");
    expect(rendered(w.story()).split(text)).toHaveLength(3);
    expect(rendered(w.story())).toContain("**@everyone __x__ {{count}}** draws a card.");
    expect(w.story()).not.toMatch(/(?<!\\)(@everyone|__x|\[b)|\*\*a\*\*/);
  });
});
