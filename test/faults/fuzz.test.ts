import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkDeck } from "../../src/features/decks/legality.ts";
import { checkBooks } from "../../src/features/registry/books.ts";
import { GAMES } from "../../src/games/index.ts";
import { readNames } from "../../src/games/negyvenes/notation/card-words.ts";
import { DECLARED_CONTROLS } from "../../src/lib/control.ts";
import { Refusal, translate } from "../../src/lib/text/phrase.ts";
import { translators } from "../../src/lib/text/translate.ts";
import { checkRecord } from "../../src/record/check.ts";
import { reportLines } from "../../src/record/report.ts";
import { interact } from "../../src/sandbox/world/interaction.ts";
import { simulateGame } from "../../src/simulation/simulation.ts";
import { fund, importCsv } from "../registry/support.ts";
import { runs } from "../support/seeds.ts";
import { emptyStore } from "../support/shortcuts.ts";
import { catalogue } from "../support/standard.ts";
import { controlsOf, world } from "../support/world.ts";
import { dealLow, ORDER } from "./support.ts";

const seeded = (count) => ({ seed: 40, numRuns: runs(count) });

const AWKWARD = [
  ...[
    "",
    " ",
    "\n",
    "\r",
    "\t",
    "\0",
    "\uFEFF",
    "\u202E",
    ",",
    ";",
    ":",
    '"',
    "'",
    "/",
    "#",
    "->",
    "=",
    "(",
    "*",
    "\\",
  ],
  ...["0", "-1", "1.5", "1e9", "NaN", "9".repeat(30), "d0", "d1", "7/0", "__proto__", "constructor", "{{x}}", "$t(x)"],
  ...["Harcos", "Pestis", "Halál", "alappakli", "katica", "@everyone", "🎲", "x".repeat(300)],
];
const junk = fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: "binary", maxLength: 6 }));

/** Good input with a few of its words, or of its lines, dropped, repeated, swapped or replaced. */
function mangled(...samples) {
  const edit = fc.tuple(fc.boolean(), fc.nat(3), fc.nat(99_999), fc.nat(99_999), junk);
  return fc.tuple(fc.constantFrom(...samples), fc.array(edit, { maxLength: 3 })).map(([sample, edits]) =>
    edits.reduce((text, [byLine, kind, first, second, other]) => {
      const parts = text.split(byLine ? /(?<=\n)/ : /([\s,:]+)/);
      const [a, b] = [first % parts.length, second % parts.length];
      if (kind === 3) [parts[a], parts[b]] = [parts[b], parts[a]];
      else parts[a] = ["", parts[b], other][kind];
      return parts.join("");
    }, sample),
  );
}

function expectWorded(phrase) {
  for (const t of Object.values(translators)) expect(translate(t, phrase)).not.toMatch(/^$|^[a-z]+(\.\w+)+$|undefined/);
}

/** "taken", or the key of a refusal that can be worded. Anything else that is thrown fails the test. */
function outcomeOf(read) {
  try {
    read();
    return "taken";
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    for (const phrase of [error.phrase, ...(error.problems ?? [])]) expectWorded(phrase);
    return error.phrase.key;
  }
}

/** What came of all the inputs, to show that they reach past the first check. */
function outcomes(inputs, count, read) {
  const seen = new Set();
  fc.assert(
    fc.property(inputs, (input) => void seen.add(read(input))),
    seeded(count),
  );
  return [...seen];
}

test("a deck order or a list of ranks is taken or refused by name", () => {
  const decks = outcomes(mangled(ORDER), 1000, (text) =>
    outcomeOf(() => checkDeck(catalogue, readNames(catalogue, text), [])),
  );
  const ranks = outcomes(mangled("Koldus, Vándor"), 300, (text) =>
    outcomeOf(() => checkDeck(catalogue, catalogue.baseDeck, readNames(catalogue, text))),
  );
  expect(decks).toEqual(expect.arrayContaining(["taken", "deck.refuse.deck"]));
  expect(ranks).toEqual(expect.arrayContaining(["taken", "deck.refuse.ranks"]));
});

const folder = new URL("../fixtures/records/", import.meta.url);
const negyvenes = readdirSync(folder)
  .filter((name) => /^(full|base|worked|teams-03)/.test(name))
  .map((name) => readFileSync(new URL(name, folder), "utf8"));
const plan = { game: "katica", seed: "fuzz", players: 3, teams: 0, specials: 0, ranks: 0, opponent: "computer" };
const katica = [1, 2, 3].map((number) => simulateGame(plan, number).record());

test.each(Object.entries({ negyvenes, katica }))("a %s record always gets a verdict", (_, records) => {
  const verdicts = outcomes(mangled(...records), 300, (text) => {
    const report = checkRecord(text, Object.values(GAMES));
    for (const line of reportLines(report, { withHands: true })) expectWorded(line);
    expect(report.faults.length > 0).toBe(["illegal", "unreadable"].includes(report.verdict));
    return report.verdict;
  });
  expect(verdicts).toEqual(expect.arrayContaining(["clean", "illegal", "unreadable"]));
});

test("a CSV file is imported with the books in order, or refused by name with nothing stored", () => {
  const store = emptyStore();
  const csv = `card,serial,user_id,character,artist,designer
Harcos,7,300000000000000011,Anna #9349,"Kis, Éva",KLA
alappakli,,300000000000000011,Anna #9349,,
Pestis,1,300000000000000022,Béla,,
`;
  const files = fc.oneof(
    { weight: 9, arbitrary: mangled(csv, csv.replaceAll(",", ";")).map((text) => Buffer.from(text)) },
    { weight: 1, arbitrary: fc.uint8Array() },
  );
  const seen = outcomes(files, 300, (bytes) => {
    store.sqlite.exec("begin");
    const outcome = outcomeOf(() => {
      const told = importCsv(store, "1", bytes);
      told.forEach(expectWorded);
      if (told[0].key === "csv.badRows") throw Refusal.of(told[0]);
    });
    expect(checkBooks(store)).toEqual([]);
    if (outcome !== "taken") expect(store.copies.withOwners("1")).toEqual([]);
    store.sqlite.exec("rollback");
    return outcome;
  });
  expect(seen).toEqual(expect.arrayContaining(["taken", "csv.badRows", "csv.missingColumns"]));
});

test("a button or a menu with any id gets an answer or a named refusal", async () => {
  const w = await world();
  for (const person of [w.anna, w.bela]) fund(w, person, { cards: "Harcos" });
  const [ended, lobby, meadow] = ["vége", "váró", "rét"].map((name) => w.guild.addChannel(name));
  await dealLow(w);
  await w.deal([w.anna, w.bela], { kind: "official", stake: 5 }, ended);
  await w.run(w.anna, "game resign", {}, ended);
  await w.run(w.anna, "game new", { kind: "friendly" }, lobby);
  for (const command of ["katica new", "game computer", "game start", "hand"]) await w.run(w.anna, command, {}, meadow);
  await w.run(w.anna, "shop", { card: "Börtön" });
  await w.run(w.anna, "trade offer", { player: w.bela, give: "Harcos" });

  const controls = w.anna.received.flatMap(({ message }) => (message ? controlsOf(message) : []));
  const argument = fc.oneof(fc.nat(5).map(String), junk, fc.constantFrom("yes", "-", "swap", "play", "choice"));
  const made = fc.tuple(
    fc.constantFrom(...DECLARED_CONTROLS.map(({ name }) => name)),
    fc.integer({ min: 0, max: 4 }),
    fc.array(argument, { maxLength: 3 }),
  );
  const ids = fc.oneof(
    mangled(...[...new Set(controls.map(({ custom_id }) => custom_id))].sort()),
    made.map((parts) => parts.flat().join(":")),
  );
  const presses = fc.tuple(ids, fc.option(fc.array(argument, { maxLength: 3 })), fc.boolean(), fc.boolean());

  const kinds = new Set();
  for (const [id, values, byAnna, inDm] of fc.sample(presses, seeded(400))) {
    const person = byAnna ? w.anna : w.bela;
    const channel = inDm ? person.dm : w.channel;
    // Discord's client sends only ids that it was given, so these go in below it.
    const data = { custom_id: id.slice(0, 100), component_type: values ? 3 : 2, ...(values && { values }) };
    const source = inDm ? person.sees(channel).at(-1) : (await w.run(person, "game list")).reply;
    const { kind } = await w.settled(interact(w.discord.world, { type: 3, person, channel, data, source }));
    expect({ data, logs: w.logs, malformed: w.discord.malformed }).toEqual({ data, logs: [], malformed: [] });
    kinds.add(kind);
  }
  expect([...kinds].sort()).toEqual(["defer", "message", "modal", "update"]);
  expect(checkBooks(w.store)).toEqual([]);
});
