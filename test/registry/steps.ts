import { expect, onTestFinished } from "vitest";
import { checkBooks } from "../../src/features/registry/books.ts";
import { BASE_DECK } from "../support/standard.ts";
import { controlsOf, textOf, world } from "../support/world.ts";

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

/** A world whose books must be in order when the test ends. */
export async function registryWorld(options) {
  const w = await world(options);
  onTestFinished(() => expect(checkBooks(w.store)).toEqual([]));
  return w;
}

/** Text as Discord shows it, without the backslashes that keep it plain. */
export const shown = ({ text }) => text.replaceAll("\\", "");

/** The base deck with `specials` in place of its first cards. */
export const orderWith = (...specials) => [...specials, ...BASE_DECK.slice(specials.length)].join(", ");

/** Each seat is `[person, special cards, ranks]`. */
export async function seatOfficial(w, seats, options = { stake: 100 }, where = w.channel) {
  await w.run(seats[0][0], "game new", { kind: "official", ...options }, where);
  for (const [person, specials = [], ranks] of seats) {
    const answer = await w.run(
      person,
      "deck submit",
      { order: orderWith(...specials), ...(ranks && { ranks }) },
      where,
    );
    expect(answer.text).toContain("✅");
  }
}

export async function dealOfficial(w, seats, options, where = w.channel) {
  await seatOfficial(w, seats, options, where);
  await w.startTable(
    seats.map(([person]) => person),
    where,
  );
  expect(w.table(where).status).toBe("running");
}

/** The newest public message with a button whose label starts with `label`. */
export const postWith = (w, label, where = w.channel) =>
  where.history.findLast((message) => controlsOf(message).some((control) => control.label?.startsWith(label)));

export const settleUp = (w, person) => w.press(person, "Settle up", postWith(w, "Settle up"));

export const buy = async (w, person, card) => w.press(person, "Buy", (await w.run(person, "shop", { card })).reply);

export const offer = async (w, person, terms) =>
  w.press(person, "Confirm", (await w.run(person, "trade offer", terms)).reply);

export const viewOffer = (w, person) => w.press(person, "View", postWith(w, "View"));

export async function trade(w, person, terms) {
  await offer(w, person, terms);
  return w.press(terms.player, "Accept", (await viewOffer(w, terms.player)).reply);
}

export const refereeDoes = (w, command, values, where) =>
  w.run(w.referee, `referee ${command}`, { reason: "because", ...values }, where);

/** The log's first page, with what it hides shown. */
export async function wholeLog(w) {
  const page = await w.run(w.referee, "referee log");
  return shown(
    w.labels(page.reply).some((label) => label.startsWith("Show"))
      ? await w.press(w.referee, /^Show/, page.reply)
      : page,
  );
}

export const dmsOf = (person) => person.sees(person.dm).map(textOf).join("\n").replaceAll("\\", "");

/** Every row that says who has what, to show that a refusal changed nothing. */
export const snapshot = ({ sqlite }, except = []) =>
  [
    "characters",
    "copies",
    "receipts",
    "ledger",
    "transfers",
    "holds",
    "debts",
    "makers",
    "interventions",
    "guilds",
    "tables",
    "seats",
  ]
    .filter((table) => !except.includes(table))
    .map((table) =>
      sqlite
        .prepare(`select * from ${table}`)
        .all()
        .map(({ board_message_id, ...row }) => row),
    );
