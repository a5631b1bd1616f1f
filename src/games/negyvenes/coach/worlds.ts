import { at } from "../../../lib/lists.ts";
import { allowedCards, type HandGuess } from "../computer/hand-guess.ts";
import type { RivalHand } from "../computer/rival-hand.ts";
import { specialCardsOf } from "../decks.ts";
import { without } from "../moves.ts";
import { type Card, DECK_SIZE } from "../ruleset.ts";
import type { Player, State } from "../state.ts";
import { totalOf } from "../total.ts";
import type { SeatView } from "../view.ts";

export type Random = () => number;
type Cards = Pick<Player, "hand" | "deck">;

/** Hands are tried until one has the total that was picked for it. After so many, the nearest is taken. */
const MOST_TRIES = 60;
/** A rival is taken to have brought as many special cards as the viewer. This belief weighs as much as so many seen cards. */
const WEIGHT_OF_OWN_DECK = 6;
const LEAST_SPECIAL_SHARE = 0.03;

/** Puts random cards of the list, from place `from` on, into its places `from` … `to` − 1. */
function shuffle(cards: Card[], random: Random, from = 0, to = cards.length): Card[] {
  for (let place = from; place < to; place += 1) {
    const other = place + Math.floor(random() * (cards.length - place));
    const card = at(cards, other);
    cards[other] = at(cards, place);
    cards[place] = card;
  }
  return cards;
}

function pickBy<Item>(items: readonly Item[], weightOf: (item: Item) => number, random: Random): Item | undefined {
  let left = random() * items.reduce((sum, item) => sum + weightOf(item), 0);
  return items.find((item) => {
    left -= weightOf(item);
    return left < 0;
  });
}

/** Gives a way to make up the `count` cards that another player's hand and deck hide. */
function hiddenCardsOf(
  { catalogue, isBase, own }: SeatView,
  guess: HandGuess,
  count: number,
): (random: Random) => Card[] {
  const { unseen, seenFromDeck } = guess;
  // Stolen cards can make more hidden cards than one deck has left.
  const plain = [...unseen];
  while (plain.length < count) plain.push(...catalogue.baseDeck);
  const seenSpecials = specialCardsOf(catalogue, seenFromDeck);
  const ownShare = Math.max(LEAST_SPECIAL_SHARE, specialCardsOf(catalogue, own.submitted).length / DECK_SIZE);
  const share = (seenSpecials.length + WEIGHT_OF_OWN_DECK * ownShare) / (seenFromDeck.length + WEIGHT_OF_OWN_DECK);
  const allowed = allowedCards(catalogue).filter((card) => !catalogue.inBaseDeck(card));
  const specials = without(allowed, seenSpecials).map((card) => ({ card, copies: catalogue.card(card).printRun ?? 1 }));
  return (random) => {
    const cards = shuffle([...plain], random).slice(0, count);
    if (isBase) return cards;
    const left = [...specials];
    return cards.map((card) => {
      const special = random() < share ? pickBy(left, ({ copies }) => copies, random) : undefined;
      if (special) left.splice(left.indexOf(special), 1);
      return special?.card ?? card;
    });
  };
}

/** Gives a way to make up another player's hand and deck, with each total as likely as the guess has it. */
function dealerFor(view: SeatView, guess: HandGuess, deckSize: number): (random: Random) => Cards {
  const { known, unknown, counting } = guess;
  const totals = guess.totals.filter(({ chance }) => chance > 0);
  const hiddenCards = hiddenCardsOf(view, guess, unknown + deckSize);
  // Like the guess, this leaves out what an unknown card gains by a pair or by a bonus of its own.
  const plainly = { ...counting, pair: null, bonuses: counting.bonuses.filter(({ card }) => !card) };
  const certain = totalOf(known, counting);
  return (random) => {
    const cards = hiddenCards(random);
    const wanted = (pickBy(totals, ({ chance }) => chance, random)?.sum ?? certain) - certain;
    let [nearest, least] = [cards, Number.POSITIVE_INFINITY];
    for (let tries = 0; tries < MOST_TRIES && least > 0; tries += 1) {
      const miss = Math.abs(totalOf(shuffle(cards, random, 0, unknown).slice(0, unknown), plainly) - wanted);
      if (miss < least) [nearest, least] = [[...cards], miss];
    }
    return { hand: [...known, ...nearest.slice(0, unknown)], deck: shuffle(nearest.slice(unknown), random) };
  };
}

/** The same where a steal has left it open which known cards the hand has. */
function dealerOfCases(view: SeatView, { cases }: RivalHand, deckSize: number): (random: Random) => Cards {
  const dealers = cases.map(({ guess, chance }) => ({ deal: dealerFor(view, guess, deckSize), chance }));
  const { deal: first } = at(dealers, 0);
  return dealers.length === 1
    ? first
    : (random) => (pickBy(dealers, ({ chance }) => chance, random)?.deal ?? first)(random);
}

/**
 * Gives a way to make up whole games that look to the viewer like this one. Every deck is
 * shuffled, the viewer's too, so that a play-out may draw from the top.
 */
export function worldsOf(view: SeatView, hands: readonly RivalHand[]): (random: Random) => State {
  const { own, catalogue, players } = view;
  const ownDeck = catalogue.sorted(own.deck);
  const dealers = players.map(({ deckSize }, seat): ((random: Random) => Cards) =>
    seat === own.seat
      ? (random) => ({ hand: [...own.hand], deck: shuffle([...ownDeck], random) })
      : dealerOfCases(view, at(hands, seat), deckSize),
  );
  const setup = {
    // A play-out stops at the end of the deal, so no deck is ever started afresh.
    players: players.map(({ ranks }) => ({ deck: [], ranks })),
    teams: [...view.teams],
    first: 0,
    asksForAnswers: !view.isBase,
  };
  return (random) => ({
    setup,
    players: players.map(({ pile, spent, passed, resigned, jailed, poisoned, spyingOn, hasActed }, seat) => {
      const { hand, deck } = at(dealers, seat)(random);
      return { deck, hand, pile: [...pile], passed, resigned, jailed, poisoned, spent: [...spent], spyingOn, hasActed };
    }),
    phase: view.phase,
    deal: view.deal,
    starter: 0,
    turn: view.turn,
    actionsLeft: view.actionsLeft,
    tookBack: view.tookBack,
    lastActor: view.lastPlayed.seat,
    idleActions: view.idleActions,
    scores: [...view.scores],
    leaving: [],
    pending: null,
    result: null,
  });
}
