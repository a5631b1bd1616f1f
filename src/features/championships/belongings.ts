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
  const kept = keptDeckOf(store, guildId, entrant.userId, entrant.characterId);
  checkDeck(catalogue, kept.cards, kept.ranks);
  const lacks = kind === "official" ? lacksOf(store, catalogue, entrant, kept) : [];
  if (lacks.length > 0) throw new Refusal("registry.refuse.cannotSit", { lacks });
  return kept;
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
