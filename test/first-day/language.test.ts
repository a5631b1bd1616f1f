import { describe, expect, test } from "vitest";
import englishNames from "../../assets/english-names.json" with { type: "json" };
import { CARD_COLUMNS } from "../../src/features/imports/files/headings.ts";
import { BASE_DECK_ITEM } from "../../src/features/registry/goods.ts";
import { SWITCHES } from "../../src/games/negyvenes/ruleset.ts";
import { controlsOf, textOf } from "../../src/sandbox/world/message.ts";
import { textsIn } from "../support/texts.ts";
import { world } from "../support/world.ts";
import { walkEveryCommand } from "./walk.ts";

const wordsOf = (text) => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
const vocabularyOf = (language) =>
  new Set(textsIn(language).flatMap((text) => wordsOf(text.replace(/\{\{\w+\}\}/g, ""))));

const PEOPLE = "Anna Béla Cili Dani Mesélő";
/** Cards, ranks, house rules and CSV columns have one name everywhere. */
const NAMES = new Set(wordsOf(`${PEOPLE} ${Object.keys(englishNames)} ${BASE_DECK_ITEM} ${SWITCHES} ${CARD_COLUMNS}`));

/** The report's page, less its style and the record that it quotes. */
const pageText = (html) =>
  html.replace(/<style>.*<\/style>|<section id="record".*/gs, "").replace(/<[^>]+>|&#?\w+;/g, " ");

function readableIn(message) {
  const labels = controlsOf(message).flatMap(({ label, placeholder, options = [] }) => [
    label,
    placeholder,
    ...options.flatMap((option) => [option.label, option.description]),
  ]);
  const files = message.attachments.flatMap(({ name, bytes }) => [
    name.replace(/\.\w+$/, ""),
    name.endsWith(".html") && pageText(`${bytes}`),
  ]);
  // A mention shows in the client's own language.
  return [textOf(message).replace(/<\/[^>]+>|\b[\da-f]{16,}\b/g, ""), ...labels, ...files];
}

test.each([
  ["en", "hu"],
  ["hu", "en"],
])("every command speaks %s, with no word of %s but names", async (language, other) => {
  const w = await world({ language });
  const { left, forms } = await walkEveryCommand(w);
  expect(left).toEqual([]);
  const shown = [w.anna, w.bela, w.cili, w.referee].flatMap(({ received }) =>
    received.flatMap(({ message }) => (message ? readableIn(message) : [])),
  );
  const inForms = forms.flatMap(({ title, fields }) => [title, ...fields.map(({ label }) => label)]);
  const [own, foreign] = [vocabularyOf(language), vocabularyOf(other)];
  const isForeign = (word) =>
    !NAMES.has(word) && !own.has(word) && (foreign.has(word) || (language === "en" && /[^a-z]/.test(word)));
  const found = [...new Set([...shown, ...inForms])].flatMap((text) =>
    text
      ? wordsOf(text)
          .filter(isForeign)
          .map((word) => `${word}: ${text.slice(0, 60)}`)
      : [],
  );
  expect(found).toEqual([]);
});

describe("a DM", () => {
  const ENGLISH = /nothing happened|did nothing|not a deck/i;

  test("is in the language of one's last server, also after the game and a restart", async () => {
    const w = await world();
    w.discord.addGuild("Magyar");
    await w.deal();
    await w.run(w.bela, "game resign");
    await w.run(w.cili, "help");
    expect((await w.dm(w.cili, "szia")).text).toMatch(ENGLISH);
    await w.restart();
    expect((await w.dm(w.anna, "szia")).text).toMatch(ENGLISH);
    expect((await w.run(w.bela, "hand", {}, w.bela.dm)).text).toContain("You ");
  });

  test("of a stranger is in their client's", async () => {
    const w = await world();
    w.bela.locale = "de";
    expect((await w.run(w.anna, "help", {}, w.anna.dm)).text).toContain("A bottal");
    expect((await w.run(w.bela, "help", {}, w.bela.dm)).text).toContain("The bot has");
    expect((await w.dm(w.anna, "szia")).text).not.toMatch(ENGLISH);
  });
});

test("the referee's log is filtered by either language's word", async () => {
  const w = await world({ language: "hu" });
  await w.run(w.referee, "referee settings", { pace: "slow" });
  for (const action of ["settings", "Beallitasok"])
    expect((await w.run(w.referee, "referee log", { action })).text).toContain("`beállítások` · lassú");
});
