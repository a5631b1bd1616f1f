import type { Catalogue } from "../../games/negyvenes/catalogue.ts";
import { type Phrase, Refusal } from "../../lib/text/phrase.ts";
import type { TableStore } from "../../tables/store.ts";
import { catalogueAt } from "../decks/catalogues.ts";
import { checkDeck } from "../decks/decks.ts";
import { unbuiltDeck } from "../decks/store.ts";
import type { Item } from "../registry/goods.ts";
import { availabilityToPlay, itemsToPlay } from "../registry/official.ts";
import { isFree, type PlacedCopy } from "../registry/queries/copies.ts";
import { type Contest, stillIn } from "./contest.ts";
import type { Championship, Entrant } from "./schema.ts";

type Deck = Pick<Entrant, "cards" | "ranks">;

/** That of the character who signed up, whichever is active now. */
function keptDeckOf(store: TableStore, guildId: string, userId: string, characterId: number | null): Deck {
  const character = characterId === null ? undefined : store.characters.get(characterId);
  const isActive = !character || character.active;
  const { deck, ranks } = isActive ? store.members.get(guildId, userId) : (character.shelved ?? unbuiltDeck());
  return { cards: deck, ranks };
}

function checkOwnsAndHasFree(store: TableStore, catalogue: Catalogue, { characterId }: Entrant, deck: Deck): void {
  const { lacks } = availabilityToPlay(store, catalogue, characterId, { order: deck.cards, ranks: deck.ranks }, 0);
  if (lacks.length > 0) throw new Refusal("registry.refuse.cannotSit", { lacks });
}

/** The deck that an entrant would start with now, or why they could not. The reason is for them alone. */
export function deckToLock(
  store: TableStore,
  { guildId, kind }: Championship,
  catalogue: Catalogue,
  entrant: Entrant,
): { deck: Deck } | { obstacle: Phrase } {
  try {
    const kept = entrant.userId === null ? null : keptDeckOf(store, guildId, entrant.userId, entrant.characterId);
    if (!kept || kind === "base") return { deck: { cards: [...catalogue.baseDeck], ranks: [] } };
    checkDeck(catalogue, kept.cards, kept.ranks);
    if (kind === "official") checkOwnsAndHasFree(store, catalogue, entrant, kept);
    return { deck: kept };
  } catch (error) {
    if (error instanceof Refusal) return { obstacle: error.phrase };
    throw error;
  }
}

export const catalogueOfStarted = (store: TableStore, { rulesetHash }: Championship): Catalogue =>
  catalogueAt(store, { game: "negyvenes", rulesetHash });

/** Refuses unless an entrant's deck is all free, as at the start. */
export function checkDeckIsFree(store: TableStore, { championship }: Contest, entrant: Entrant): void {
  const { kind } = championship;
  if (kind !== "official") return;
  const deck = { order: entrant.cards, ranks: entrant.ranks };
  const { lacks } = availabilityToPlay(store, catalogueOfStarted(store, championship), entrant.characterId, deck, 0);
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
