import type { Catalogue } from "../../games/negyvenes/catalogue.ts";
import { at } from "../../lib/lists.ts";
import { type Phrase, Refusal } from "../../lib/text/phrase.ts";
import type { TableStore } from "../../tables/store.ts";
import { catalogueAt } from "../decks/catalogues.ts";
import type { DeckOwner, KeptDeck } from "../decks/kept.ts";
import { activeOwner, deckById, decksOf, NOT_KEPT } from "../decks/kept.ts";
import { checkDeck } from "../decks/legality.ts";
import type { Item } from "../registry/goods.ts";
import { availabilityToPlay, checkLacksNothing, itemsToPlay } from "../registry/official.ts";
import { isFree, type PlacedCopy } from "../registry/queries/copies.ts";
import { type Contest, stillIn } from "./contest.ts";
import type { Championship, Entrant } from "./schema.ts";

type Deck = Pick<Entrant, "cards" | "ranks">;

/** The character who signed up, whichever is active now. */
export const deckOwnerOf = (
  store: TableStore,
  guildId: string,
  userId: string,
  characterId: number | null,
): DeckOwner => (characterId === null ? activeOwner(store, guildId, userId) : { guildId, userId, characterId });

/** The deck that a person has entered with, as it is now. */
export function enteredDeck(
  store: TableStore,
  guildId: string,
  userId: string,
  { characterId, deckId }: Entrant,
): KeptDeck {
  const owner = deckOwnerOf(store, guildId, userId, characterId);
  if (deckId === null) return at(decksOf(store, owner), 0);
  return store.keptDecks.of(guildId, userId).find(({ id }) => id === deckId) ?? deckById(store, owner, NOT_KEPT);
}

const lacksOf = (store: TableStore, catalogue: Catalogue, { characterId }: Entrant, { cards, ranks }: Deck): Phrase[] =>
  availabilityToPlay(store, catalogue, characterId, { order: cards, ranks }, 0).lacks;

/** The deck that an entrant would start with now. If they could not, the refusal's reason is for them alone. */
export function deckToLock(
  store: TableStore,
  championship: Championship,
  catalogue: Catalogue,
  entrant: Entrant,
): Deck {
  const { guildId, kind } = championship;
  if (entrant.userId === null || kind === "base") return { cards: [...catalogue.baseDeck], ranks: [] };
  const { cards, ranks } = enteredDeck(store, guildId, entrant.userId, entrant);
  checkDeck(catalogue, cards, ranks);
  if (kind === "official") checkLacksNothing(lacksOf(store, catalogue, entrant, { cards, ranks }));
  return { cards, ranks };
}

export const catalogueOfStarted = (store: TableStore, { rulesetHash }: Championship): Catalogue =>
  catalogueAt(store, { game: "negyvenes", rulesetHash });

/** Refuses unless an entrant's deck is all free, as at the start. */
export function checkDeckIsFree(store: TableStore, { championship }: Contest, entrant: Entrant): void {
  if (championship.kind !== "official") return;
  const lacks = lacksOf(store, catalogueOfStarted(store, championship), entrant, entrant);
  if (lacks.length > 0) throw new Refusal("championship.refuse.cannotReturn", { name: entrant.name });
}

/** A character's copies of `items`: those that this championship holds first, then free ones. Null if any is not theirs. */
function ownedCopies(store: TableStore, number: number, characterId: number, items: Item[]): PlacedCopy[] | null {
  const left = store.copies.ownedBy(characterId);
  const picked = items.flatMap((item) => {
    const fitting = left.filter(({ card }) => card === item);
    const copy = fitting.find(({ heldFor }) => heldFor === number) ?? fitting.findLast(isFree) ?? fitting[0];
    return copy ? left.splice(left.indexOf(copy), 1) : [];
  });
  return picked.length === items.length ? picked : null;
}

/**
 * Holds the copies of those who are in, and frees those of the rest. A correction can bring back someone whose deck is
 * in another game, so their copies are held as they come free. Gives those who no longer own their deck.
 */
export function holdWhileIn(store: TableStore, contest: Contest): Entrant[] {
  const { championship } = contest;
  const { guildId, number, kind, status } = championship;
  if (kind !== "official" || championship.rulesetHash === "") return [];
  const playing = status === "running" ? stillIn(contest) : [];
  for (const { characterId } of store.entries.inContest(guildId, number))
    if (!playing.some((entrant) => entrant.characterId === characterId)) store.entries.remove(characterId, number);

  const [catalogue, holdCounts] = [catalogueOfStarted(store, championship), store.entries.holdCounts(number)];
  return playing.filter(({ characterId, userId, cards, ranks }) => {
    const items = itemsToPlay(catalogue, { order: cards, ranks });
    if (characterId === null || userId === null || holdCounts.get(characterId) === items.length) return false;
    const copies = ownedCopies(store, number, characterId, items);
    if (copies) store.entries.add({ guildId, userId, characterId, contest: number }, copies.filter(isFree));
    return copies === null;
  });
}
