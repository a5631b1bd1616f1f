import { checkedDeck, checkedRanks, deckLobbiesOf, submitDeck } from "../../features/decks/decks.ts";
import { CARDS, type Card, RANKS, type Rank } from "../../games/negyvenes/catalogue.ts";
import { readNames } from "../../games/negyvenes/notation/card-words.ts";
import type { Store } from "../../store/store.ts";
import type { Person } from "../../tables/person.ts";
import { Refusal } from "../../text/phrase.ts";
import type { Translate } from "../../text/translate.ts";
import { controlId } from "../controls.ts";
import { lines } from "../markdown.ts";
import type { Message } from "../message.ts";
import { tableLink, tableTitle } from "../table/scene.ts";
import { seatedMessage } from "./receipt.ts";

const NAMES = [...CARDS, ...RANKS];

/** Two digits a card, so that an order can wait in a private menu's id, with nothing stored. */
const encodeNames = (names: readonly (Card | Rank)[]): string =>
  names.map((name) => String(NAMES.indexOf(name)).padStart(2, "0")).join("");

export const decodeNames = (code: string): (Card | Rank)[] =>
  (code.match(/\d\d/g) ?? []).flatMap((index) => NAMES[Number(index)] ?? []);

/** An order sent away from any table goes to the lobby that the sender sits in. With several, they are asked. */
export function handInByDm(
  store: Store,
  t: Translate,
  person: Person,
  order: string,
  ranks?: string,
  guildId?: string,
): Message {
  const lobbies = deckLobbiesOf(store, person.userId).filter((table) => (guildId ?? table.guildId) === table.guildId);
  const [only, another] = lobbies;
  if (!only) throw new Refusal("deck.refuse.noLobby");
  const names = readNames(order);
  const rankNames = ranks === undefined ? undefined : readNames(ranks);
  if (!another) return seatedMessage(store, t, submitDeck(store, only.id, person, names, rankNames), person.userId);

  const codes = [checkedDeck(names, false), ...(rankNames ? [checkedRanks(rankNames)] : [])].map(encodeNames);
  const options = lobbies.map((table, index) => ({
    label: `${index + 1}. ${tableTitle(t, table)}`,
    value: String(table.id),
  }));
  return {
    text: lines(t("deck.whichTable"), ...lobbies.map((table, index) => `${index + 1}. ${tableLink(t, table)}`)),
    rows: [{ id: controlId("deckFor", ...codes), placeholder: t("deck.whichTableMenu"), options }],
  };
}
