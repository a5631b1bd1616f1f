import { Refusal } from "../../lib/text/phrase.ts";
import { bare, clip, plainName, visible } from "../../lib/text/typing.ts";
import type { TableStore } from "../../tables/store.ts";
import { serverCatalogue } from "../decks/catalogues.ts";
import { copyName, type Item, type Makers, printRunOf, type Wanted } from "./goods.ts";
import { moveCopies } from "./movements.ts";
import type { Character, Copy, Receipt } from "./schema.ts";

export const ACADEMY = "KLA";
export const MAX_MAKER_NAME = 60;

/** An artist's or a designer's name; undefined if none is given. */
export function readMaker(typed = ""): string | undefined {
  const name = visible(typed.normalize("NFC"));
  if (name.length > MAX_MAKER_NAME)
    throw new Refusal("registry.refuse.makerName", { text: clip(name, 30), most: MAX_MAKER_NAME });
  return name || undefined;
}

export const isSameMaker = (signed: string, typed: string): boolean =>
  signed === typed || bare(plainName(signed)) === bare(plainName(typed));

/** The names given, or else those that a referee set for the card, or else the academy's. */
export function makersOf(store: TableStore, guildId: string, card: Item, given: Partial<Makers> = {}): Makers {
  const usual = store.copies.makers(guildId, card) ?? { artist: ACADEMY, designer: ACADEMY };
  return { artist: given.artist ?? usual.artist, designer: given.designer ?? usual.designer };
}

export function inStock(store: TableStore, guildId: string, card: Item): boolean {
  const printRun = printRunOf(serverCatalogue(store, guildId), card);
  return printRun === undefined || store.copies.takenSerials(guildId, card).size < printRun;
}

function serialFor(store: TableStore, guildId: string, { card, serial }: Wanted): number | null {
  const printRun = printRunOf(serverCatalogue(store, guildId), card);
  if (printRun === undefined) return null;
  if (serial !== null) {
    if (!store.copies.bySerial(guildId, card, serial)) return serial;
    throw new Refusal("registry.refuse.serialTaken", { card: copyName({ card, serial }) });
  }
  const taken = store.copies.takenSerials(guildId, card);
  for (let lowest = 1; lowest <= printRun; lowest += 1) if (!taken.has(lowest)) return lowest;
  throw new Refusal("registry.refuse.soldOut", { card });
}

/** Puts a copy into circulation: with the serial asked for, or the lowest free one. One that was taken back keeps its makers. */
export function issue(
  store: TableStore,
  receipt: Receipt,
  owner: Character,
  wanted: Wanted,
  given?: Partial<Makers>,
): Copy {
  const { guildId } = owner;
  const { card } = wanted;
  const serial = serialFor(store, guildId, wanted);
  const taken = serial === null ? undefined : store.copies.takenBack(guildId, card, serial);
  const signed = { artist: given?.artist ?? taken?.artist, designer: given?.designer ?? taken?.designer };
  const copy = store.copies.print({ guildId, card, serial, ...makersOf(store, guildId, card, signed) });
  moveCopies(store, receipt, [copy], owner.id);
  return { ...copy, ownerId: owner.id };
}

/** One answer for an unissued copy and a forged one, whichever signature is wrong. */
export function isGenuine(
  store: TableStore,
  guildId: string,
  { card, serial }: { card: Item; serial: number },
  { artist, designer }: { artist: string; designer?: string },
): boolean {
  if (printRunOf(serverCatalogue(store, guildId), card) === undefined)
    throw new Refusal("registry.refuse.unnumbered", { card });
  const copy = store.copies.bySerial(guildId, card, serial);
  return (
    copy !== undefined && isSameMaker(copy.artist, artist) && isSameMaker(copy.designer, designer ?? copy.designer)
  );
}
