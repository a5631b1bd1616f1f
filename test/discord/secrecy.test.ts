import { createHash } from "node:crypto";
import { afterEach, describe, expect, test, vi } from "vitest";
import { catalogueOf } from "../../src/games/negyvenes/catalogue.ts";
import { negyvenes } from "../../src/games/negyvenes/game.ts";
import { Play } from "../../src/games/negyvenes/play.ts";
import { adopt, INVENTED_CARDS, randomRuleset } from "../support/rulesets.ts";
import { dealStacked } from "../support/stacked.ts";
import { rules } from "../support/standard.ts";
import { controlsOf, world } from "../support/world.ts";

const SEED = "40".repeat(32);
const FRIENDLY = { kind: "friendly", seed: SEED };

/** A file of rolls has one for each minute in which any was made. */
const MINUTE_LINES = /^# \d{4}-\d\d-\d\d \d\d:\d\d.*\n/gm;

/** Every message, edit, form and suggestion that reached a person, with ids, hashes and times blanked. */
function everythingSeenBy(person) {
  const shown = person.received.map(({ kind, message, modal, suggestions }) => {
    if (!message) return { place: "forms", kind, what: modal?.fields ?? suggestions };
    const { content, embeds, components, attachments, pings, onlyFor, channelId } = message;
    const files = attachments.map(({ name, bytes }) =>
      name.endsWith(".png")
        ? createHash("sha1").update(bytes).digest("base64")
        : `${name}: ${`${bytes}`.replace(MINUTE_LINES, "")}`,
    );
    return {
      place: channelId === person.dm.id ? "dm" : onlyFor ? "private" : "public",
      kind,
      what: { content, embeds, components, files, pings, onlyFor },
    };
  });
  // What one move owes to different places may arrive in any order.
  return shown
    .toSorted((a, b) => a.place.localeCompare(b.place))
    .map((entry) => JSON.stringify(entry).replace(/[0-9a-f]{16,64}|<t:\d+|\d\d\\*:\d\d\b|127\.0\.0\.1:\d+/g, "…"));
}

/** All the ways to ask the bot about the game, legal or not. */
async function pry(w, viewer) {
  const board = w.board();
  const before = w.table().moveCount;
  for (const { label, disabled } of controlsOf(board)) {
    if (!disabled && /My hand|Swap|Play a card|Choose|Audit/.test(label)) await w.press(viewer, label, board);
  }
  for (const command of ["hand", "rolls", "audit", "deck show", "game list", "choose", "hint", "review"])
    await w.run(viewer, command);
  await w.run(viewer, "rolls", { user: w.bela });
  await w.run(viewer, "play", { card: "Méreg", target: "Béla" });
  for (const [command, option] of [
    ["play", "card"],
    ["swap", "cards"],
    ["forty", "with"],
    ["choose", "option"],
  ]) {
    await viewer.autocomplete(w.channel, command, option, "");
  }
  expect(w.table().moveCount).toBe(before);
}

/** Plays `script` once for each secret, and gives what the viewers received in the two games. */
async function pairOfGames(secrets, viewers, script) {
  const seen = [];
  for (const secret of secrets) {
    const w = await world();
    const people = viewers.map((name) => w[name]);
    const step = async (...command) => {
      if (command.length > 0) await w.run(...command);
      for (const viewer of people) await pry(w, viewer);
    };
    await script(w, secret, step);
    seen.push(people.flatMap(everythingSeenBy));
    await w.stop();
  }
  expect(seen[0].length).toBeGreaterThan(30);
  return seen;
}

/** Declines for as long as the table waits for one of `people`, whoever that is. */
async function declineAll(w, people, step) {
  while (w.table().state.pending) await step(people[w.up()], "choose", { option: "-" });
}

const whoHoldsTukor = () =>
  pairOfGames(
    [
      ["Tükör 9", "8 7"],
      ["8 9", "Tükör 7"],
    ],
    ["anna", "dani", "referee"],
    async (w, [bela, cili], step) => {
      await dealStacked(
        w,
        [
          [w.anna, "Börtön Börtön"],
          [w.bela, bela],
          [w.cili, cili],
        ],
        FRIENDLY,
      );
      await step(w.anna, "play", { card: "Börtön", target: "Béla" });
      await declineAll(w, [w.anna, w.bela, w.cili], step);
    },
  );

const whichCardWasStolen = () =>
  pairOfGames(["9 9 3", "Dáma 20 4"], ["cili", "dani"], async (w, hand, step) => {
    await dealStacked(
      w,
      [
        [w.anna, "Zsoldos 1 2"],
        [w.bela, hand],
        [w.cili, "5 6 7"],
      ],
      FRIENDLY,
    );
    await step(w.anna, "play", { card: "Zsoldos", target: "Béla" });
    await declineAll(w, [w.anna, w.bela, w.cili], step);
    await step(w.bela, "draw");
  });

describe("two games that differ only in a secret look the same", () => {
  test("who holds Tükör", async () => {
    const [one, other] = await whoHoldsTukor();
    expect(one).toEqual(other);
  });

  test.each(["live", "slow"])("a plan's figure, and whether it calls forty, at a %s table", async (pace) => {
    const plans = [{ draw_to: 20 }, { draw_to: 40, forty: false }];
    const [one, other] = await pairOfGames(plans, ["anna", "cili", "referee"], async (w, plan, step) => {
      const hands = [
        [w.anna, "5 6 1 1"],
        [w.bela, "1 2 3 4"],
      ];
      await dealStacked(w, hands, { ...FRIENDLY, pace, undrawn: true });
      await step(w.bela, "plan", plan);
      await step(w.anna, "draw");
      await step(w.anna, "draw");
      expect(w.table().state.players[1].hand).toHaveLength(4);
      await step(w.anna, "pass");
    });
    expect(one).toEqual(other);
  });

  test("whether a rival has a plan that has made no move", async () => {
    const [one, other] = await pairOfGames([{ draw_to: 5 }, null], ["anna", "cili"], async (w, plan, step) => {
      await dealStacked(
        w,
        [
          [w.anna, "5 6"],
          [w.bela, "9 8"],
        ],
        { ...FRIENDLY, pace: "slow" },
      );
      // Opening the panel keeps the two games' ids in step.
      await step(w.bela, "plan", plan ?? {});
      await step(w.anna, "draw");
    });
    expect(one).toEqual(other);
  });

  test("which cards were stolen", async () => {
    const [one, other] = await whichCardWasStolen();
    expect(one).toEqual(other);
  });

  test("which card a Császár chose, and what a Király and a Kémszem saw", async () => {
    const [one, other] = await pairOfGames(
      [
        ["9 3", "9"],
        ["Élet 4", "4"],
      ],
      ["cili", "dani"],
      async (w, [hand, card], step) => {
        await dealStacked(
          w,
          [
            [w.anna, "Király 1", "Császár Kémszem"],
            [w.bela, hand],
            [w.cili, "5 6"],
          ],
          FRIENDLY,
        );
        await step(w.anna, "use", { rank: "Kémszem", target: "Béla" });
        await step(w.anna, "play", { card: "Király" });
        await step(w.bela, "choose", { option: "-" });
        await step(w.cili, "choose", { option: "-" });
        await step(w.anna, "choose", { option: `${card} ← Béla` });
        expect(w.table().state.players[0].hand).toEqual(["1", card]);
      },
    );
    expect(one).toEqual(other);
  });

  test("a deck's order and special cards, during the game and after it", async () => {
    const [one, other] = await pairOfGames(["1 2 3", "Élet Orgyilkos 20"], ["anna", "dani"], async (w, hand, step) => {
      await dealStacked(
        w,
        [
          [w.anna, "4 5 6"],
          [w.bela, hand],
        ],
        FRIENDLY,
      );
      await step(w.anna, "draw");
      await step(w.bela, "draw");
      await step(w.bela, "game resign");
      expect(w.table().verdict).toBe("clean");
    });
    expect(one).toEqual(other);
  });

  test("a rival's hand and deck, to the odds, the hints and the review", async () => {
    const [one, other] = await pairOfGames(["10 10 9 9", "Élet 2 Tükör 1"], ["anna"], async (w, hand, step) => {
      const seats = [
        [w.anna, "Halál Vadász 20 9"],
        [w.bela, hand],
      ];
      await dealStacked(w, seats, { ...FRIENDLY, hints: true });
      await step();
      await step(w.anna, "draw");
      await step(w.bela, "draw");
      await step(w.anna, "game resign");
    });
    expect(one.join()).toMatch(/🎯.*In your place.*Your moves and hands/);
    expect(one).toEqual(other);
  });

  test("whether automatic answers are always or never", async () => {
    const [one, other] = await pairOfGames(["always", "never"], ["anna", "dani"], async (w, mode, step) => {
      await dealStacked(
        w,
        [
          [w.anna, "Börtön 1"],
          [w.bela, "8 9"],
        ],
        FRIENDLY,
      );
      await step(w.bela, "answers", { mode: "never" });
      await step(w.bela, "answers", { mode });
      await step(w.anna, "play", { card: "Börtön" });
    });
    expect(one).toEqual(other);
  });

  test("whether a teammate has 40", async () => {
    const [one, other] = await pairOfGames(["20 20", "1 2"], ["anna"], async (w, hand, step) => {
      await dealStacked(
        w,
        [
          [w.anna, "20 20"],
          [w.bela, "3 4"],
          [w.cili, hand],
          [w.dani, "5 6"],
        ],
        { ...FRIENDLY, teams: 2 },
      );
      expect(w.labels((await w.press(w.anna, "Forty!")).reply)).toContain("Jointly with Cili");
      await step();
    });
    expect(one).toEqual(other);
  });
});

describe.each([1, 2, 3])("under random house rules %i", (key) => {
  const ruleset = randomRuleset(key);

  test("who holds an answer to an invented card, and which inventions lie in a rival's deck", async () => {
    const catalogue = catalogueOf(ruleset);
    const card = INVENTED_CARDS.find((name) => catalogue.card(name).effect.aim !== "nobody");
    const secrets = ["Tükör 9 Vihar", "Őrszem 25 Lidérc"];
    const [one, other] = await pairOfGames(secrets, ["anna", "dani"], async (w, hand, step) => {
      adopt(w, ruleset);
      const seats = [
        [w.anna, `${card} 1 2`, "Kovács, Révész"],
        [w.bela, hand, "Hírnök"],
        [w.cili, "5 6 7"],
      ];
      await dealStacked(w, seats, FRIENDLY);
      await step(w.anna, "draw");
      await step(w.bela, "draw");
      await step(w.cili, "draw");
      const { aim } = catalogue.card(card).effect;
      if (aim === "everyoneElse" && catalogue.answersTo(card).length > 0) await step(w.anna, "play", { card });
      else if (aim !== "everyoneElse") await step(w.anna, "play", { card, target: "Béla" });
      await step(w.referee, "referee void", { reason: "enough" });
      await w.run(w.anna, "audit");
    });
    expect(one).toEqual(other);
  });
});

describe("the comparison catches a planted leak", () => {
  afterEach(() => vi.restoreAllMocks());

  test("asking only the holder of a Tükör", async () => {
    vi.spyOn(negyvenes, "rulesFor").mockReturnValue({
      ...rules,
      automatic(state, standingOf) {
        const asked = state.pending?.question.seat;
        const isSkipped = asked !== undefined && !state.players[asked].hand.includes("Tükör");
        return isSkipped ? { seat: asked, move: { type: "decline" } } : rules.automatic(state, standingOf);
      },
    });
    const [one, other] = await whoHoldsTukor();
    expect(one).not.toEqual(other);
  });

  test("telling a bystander what was lost", async () => {
    vi.spyOn(Play.prototype, "whisper").mockImplementation(function (seat, event) {
      this.events.push({ to: event.type === "lost" ? [seat, 2] : [seat], event });
    });
    const [one, other] = await whichCardWasStolen();
    expect(one).not.toEqual(other);
  });
});
