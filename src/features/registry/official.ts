import type { SealedDeck } from "../../engine/seating.ts";
import type { Catalogue } from "../../games/negyvenes/catalogue.ts";
import { specialCardsOf } from "../../games/negyvenes/decks.ts";
import { type Phrase, phrase, Refusal } from "../../lib/text/phrase.ts";
import type { Entrant } from "../../tables/hooks.ts";
import type { SeatRow, Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { catalogueAt } from "../decks/catalogues.ts";
import { Unfit } from "../decks/legality.ts";
import { type Availability, availabilityOf, stakesOf } from "./availability.ts";
import { fullName } from "./characters.ts";
import { BASE_DECK_ITEM, type Item } from "./goods.ts";
import { LACKS } from "./lacks.ts";

const availabilityAt = (store: TableStore, table: Table, { characterId, deck }: Entrant): Availability =>
  availabilityToPlay(store, catalogueAt(store, table), characterId, deck, table.stake);

export function itemsToPlay(catalogue: Catalogue, deck: Pick<SealedDeck, "order" | "ranks"> | null): Item[] {
  return [BASE_DECK_ITEM, ...(deck ? [...specialCardsOf(catalogue, deck.order), ...deck.ranks] : [])];
}

/** What a character needs for an official game with this deck. */
export function availabilityToPlay(
  store: TableStore,
  catalogue: Catalogue,
  characterId: number | null,
  deck: Pick<SealedDeck, "order" | "ranks"> | null,
  gold: number,
): Availability {
  if (characterId === null) throw new Refusal("registry.refuse.officialNeedsCharacter", LACKS.character());
  // Even with nothing to give: if only those who owe a card had to settle up first, a rematch would tell them apart.
  const [debt] = store.debts.owedBy(characterId);
  const unsettled = debt && phrase("registry.lack.unsettled", { number: store.tables.get(debt.tableId).number });
  if (unsettled) return { copies: [], lacks: [unsettled] };
  const cards = itemsToPlay(catalogue, deck).map((card) => ({ card, serial: null }));
  return availabilityOf(store, characterId, { gold, cards });
}

/**
 * Why nobody else may move a character's cards now, or null. It is the same for every card: a refusal for the held
 * ones alone would tell which were brought.
 */
export function whilePlaying(store: TableStore, characterId: number): Phrase | null {
  const character = store.characters.get(characterId);
  const [entry] = store.entries.ofCharacter(characterId);
  if (entry) return phrase("registry.refuse.cardsInContest", { name: fullName(character), number: entry.contest });
  const [stake] = stakesOf(store, character);
  return stake ? phrase("table.refuse.cardsInPlay", { name: stake.name, number: stake.table.number }) : null;
}

export function checkNotPlaying(store: TableStore, characterId: number): void {
  const obstacle = whilePlaying(store, characterId);
  if (obstacle) throw new Refusal("table.refuse.notNow", { obstacle });
}

export function checkLacksNothing(lacks: Phrase[]): void {
  if (lacks.length > 0) throw new Unfit(phrase("registry.refuse.cannotSit", { lacks }), lacks);
}

/** At an official table: refuses what the entrant does not own or have free. For the entrant's own requests only. */
export function checkOwnership(store: TableStore, table: Table, entrant: Entrant): void {
  if (!table.policy.hasStakes) return;
  if (entrant.userId === null) throw new Refusal("table.refuse.computerAtOfficial");
  checkLacksNothing(availabilityAt(store, table, entrant).lacks);
}

/**
 * As an official game starts: checks every seat again, and holds its copies. The starter learns what they lack
 * themself, but of anyone else only that they are not ready.
 */
export function holdStakes(store: TableStore, table: Table, starter: SeatRow | undefined): void {
  if (!table.policy.hasStakes) return;
  if (starter) checkOwnership(store, table, starter);
  const seats = store.tables
    .seats(table.id)
    .map((seat) => ({ name: seat.name, ...availabilityAt(store, table, seat) }));
  const unready = seats.filter(({ lacks }) => lacks.length > 0).map(({ name }) => name);
  if (unready.length > 0) throw new Refusal("registry.refuse.notReady", { names: unready.join(", ") });
  for (const { copies } of seats) store.copies.hold(copies, table.id);
}
