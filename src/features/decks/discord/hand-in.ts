import { lines } from "../../../discord/messages/markdown.ts";
import type { Message } from "../../../discord/messages/message.ts";
import { tableLink, tableTitle } from "../../../discord/table/scene.ts";
import type { Catalogue } from "../../../games/negyvenes/catalogue.ts";
import { readTypedNames } from "../../../games/negyvenes/notation/card-words.ts";
import type { Card, Rank } from "../../../games/negyvenes/ruleset.ts";
import { at } from "../../../lib/lists.ts";
import { orRefusal, Refusal } from "../../../lib/text/phrase.ts";
import type { Translate } from "../../../lib/text/translate.ts";
import { tablesOfPlayer } from "../../../tables/asking.ts";
import type { Person } from "../../../tables/person.ts";
import type { Table } from "../../../tables/schema.ts";
import type { TableStore } from "../../../tables/store.ts";
import { catalogueAt, serverCatalogue } from "../catalogues.ts";
import { deckControls } from "../controls.ts";
import { checkNotDealt, type Submitted, submitDeck } from "../decks.ts";
import { checkDeckAt } from "../legality.ts";
import { seatedMessage } from "./receipt.ts";

/** A deck and its ranks as they were typed. */
export interface TypedDeck {
  order: string;
  ranks?: string;
}

export function submitTyped(store: TableStore, table: Table, person: Person, { order, ranks }: TypedDeck): Submitted {
  checkNotDealt(store, table);
  // Read by the server's cards, so that one that is not for this table can be named as such.
  const catalogue = serverCatalogue(store, table.guildId);
  const rankNames = ranks === undefined ? undefined : readTypedNames(catalogue, ranks);
  return submitDeck(store, table.id, person, readTypedNames(catalogue, order), rankNames);
}

/**
 * An order waits in a private menu, with nothing stored. Names would not fit there, so each is two digits: its place
 * in that table's own ruleset, which never changes.
 */
const ORDER_RADIX = 36;

export function decodeNames({ names }: Catalogue, code: string): (Card | Rank)[] {
  return (code.match(/../g) ?? []).flatMap((digits) => names[Number.parseInt(digits, ORDER_RADIX)] ?? []);
}

/** The value of the option that hands this deck in at `table`. Refuses a deck that cannot play there. */
function optionValue(store: TableStore, table: Table, { order, ranks }: TypedDeck): string {
  const catalogue = catalogueAt(store, table);
  const encode = (names: (Card | Rank)[]): string =>
    names.map((name) => catalogue.names.indexOf(name).toString(ORDER_RADIX).padStart(2, "0")).join("");
  const read = (typed: string): (Card | Rank)[] => readTypedNames(serverCatalogue(store, table.guildId), typed);
  const [deck, chosen] = [read(order), ranks === undefined ? [] : [read(ranks)]];
  checkDeckAt(store, table, deck, chosen.flat());
  return [table.id, ...[deck, ...chosen].map(encode)].join(":");
}

/** An order that names no table goes to the only one of `lobbies`. With several, its sender is asked. */
export function handInAmong(
  store: TableStore,
  t: Translate,
  person: Person,
  typed: TypedDeck,
  lobbies: Table[],
): Message {
  const [only, another] = lobbies;
  if (!only) {
    for (const table of tablesOfPlayer(store, person.userId).toReversed()) checkNotDealt(store, table);
    throw new Refusal("deck.refuse.noLobby");
  }
  if (!another) {
    const { table, ...told } = submitTyped(store, only, person, typed);
    return seatedMessage({ store, t, userId: person.userId }, table, told);
  }

  const tried = lobbies.map((table) => ({ table, value: orRefusal(() => optionValue(store, table, typed)) }));
  const fitting = tried.flatMap(({ table, value }) => (value instanceof Refusal ? [] : [{ table, value }]));
  if (fitting.length === 0) throw (tried.find(({ table }) => table.kind !== "base") ?? at(tried, 0)).value;
  const options = fitting.map(({ table, value }, index) => ({ label: `${index + 1}. ${tableTitle(t, table)}`, value }));
  return {
    text: lines(t("deck.whichTable"), ...fitting.map(({ table }, index) => `${index + 1}. ${tableLink(t, table)}`)),
    rows: [{ id: deckControls.deckAt.id(), placeholder: t("deck.whichTableMenu"), options }],
  };
}
