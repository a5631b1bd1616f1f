import type { Catalogue } from "../../games/negyvenes/catalogue.ts";
import { type Phrase, Refusal } from "../../text/phrase.ts";
import { catalogueAt } from "../decks/catalogues.ts";
import { checkedDeck, checkInPlay } from "../decks/decks.ts";
import { unbuiltDeck } from "../decks/store.ts";
import { moveGold } from "../registry/movements.ts";
import { availabilityToPlay } from "../registry/official.ts";
import { sendReceipt } from "../registry/receipts.ts";
import type { Contest } from "./contest.ts";
import { standingsOf } from "./rules/standings.ts";
import type { Championship, Entrant } from "./schema.ts";
import type { ChampionshipStore } from "./store.ts";

type Deck = Pick<Entrant, "cards" | "ranks">;

/** The academy keeps the fees meanwhile, so each payment is to it or from it. */
export function pay(
  store: ChampionshipStore,
  { guildId }: Championship,
  kind: "fee" | "refund" | "prize",
  { characterId }: Entrant,
  gold: number,
): void {
  if (gold === 0 || characterId === null) return;
  const receipt = store.ledger.open({ guildId, kind });
  moveGold(store, receipt, gold, kind === "fee" ? characterId : null, kind === "fee" ? null : characterId);
  sendReceipt(store, receipt);
}

/** That of the character who signed up, whichever is active now. */
function keptDeckOf(store: ChampionshipStore, guildId: string, userId: string, characterId: number | null): Deck {
  const character = characterId === null ? undefined : store.characters.get(characterId);
  const isActive = !character || character.active;
  const { deck, ranks } = isActive ? store.members.get(guildId, userId) : (character.shelved ?? unbuiltDeck());
  return { cards: deck, ranks };
}

function freeCopies(store: ChampionshipStore, catalogue: Catalogue, { characterId }: Entrant, deck: Deck) {
  const { copies, lacks } = availabilityToPlay(
    store,
    catalogue,
    characterId,
    { order: deck.cards, ranks: deck.ranks },
    0,
  );
  if (lacks.length > 0) throw new Refusal("registry.refuse.cannotSit", { lacks });
  return copies;
}

/** The deck that an entrant would start with now, or why they could not. The reason is for them alone. */
export function deckToLock(
  store: ChampionshipStore,
  { guildId, kind }: Championship,
  catalogue: Catalogue,
  entrant: Entrant,
): { deck: Deck } | { obstacle: Phrase } {
  try {
    const kept = entrant.userId === null ? null : keptDeckOf(store, guildId, entrant.userId, entrant.characterId);
    if (!kept || kind === "base") return { deck: { cards: [...catalogue.baseDeck], ranks: [] } };
    checkInPlay(catalogue, [...kept.cards, ...kept.ranks]);
    checkedDeck(catalogue, kept.cards, false);
    if (kind === "official") freeCopies(store, catalogue, entrant, kept);
    return { deck: kept };
  } catch (error) {
    if (error instanceof Refusal) return { obstacle: error.phrase };
    throw error;
  }
}

export const catalogueOfStarted = (store: ChampionshipStore, { rulesetHash }: Championship): Catalogue =>
  catalogueAt(store, { game: "negyvenes", rulesetHash });

/** Holds the copies of those who are in, and frees those of the rest. A correction can bring someone back in. */
export function holdWhileIn(store: ChampionshipStore, contest: Contest): void {
  const { championship } = contest;
  const { guildId, number, kind, status } = championship;
  if (kind !== "official") return;
  const entered = new Set(store.entries.inChampionship(guildId, number).map(({ characterId }) => characterId));
  for (const { id, isIn } of standingsOf(contest)) {
    const entrant = contest.entrant(id);
    const { characterId, userId, name } = entrant;
    const mustHold = isIn && status === "running";
    if (characterId === null || userId === null || mustHold === entered.has(characterId)) continue;
    if (!mustHold) {
      store.entries.remove(characterId, number);
      continue;
    }
    const deck = { order: entrant.cards, ranks: entrant.ranks };
    const { copies, lacks } = availabilityToPlay(store, catalogueOfStarted(store, championship), characterId, deck, 0);
    if (lacks.length > 0) throw new Refusal("championship.refuse.cannotReturn", { name });
    store.entries.add({ guildId, userId, characterId, championship: number }, copies);
  }
}
