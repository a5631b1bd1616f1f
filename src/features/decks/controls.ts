import { anyText, controls, pageNumber, wholeNumber } from "../../lib/control.ts";

const tableId = wholeNumber;
/** The builder also works away from any table, where its ids carry 0. */
const lobbyId = wholeNumber;
/** Without it a control means the deck of the presser's seat, or else the one that they chose last. */
const deckId = wholeNumber.optional();
/** The `seatingMark` of an official table, as the message showed it. */
const termsShown = anyText.default("");

export const deckControls = controls({
  order: [tableId],
  ordered: [tableId],
  deckAt: [],
  build: [lobbyId, pageNumber, deckId],
  putIn: [lobbyId, deckId],
  /** With the card to put in, and how many of it the deck had. */
  takeOut: [lobbyId, anyText, wholeNumber, deckId],
  baseDeck: [lobbyId, deckId],
  useDeck: [tableId, deckId],
  ranks: [lobbyId, pageNumber, deckId],
  chooseRanks: [lobbyId, pageNumber, deckId],
});

export const keptDeckControls = controls({
  openDeck: [lobbyId],
  newDeck: [lobbyId],
  newDeckNamed: [lobbyId],
  /** Keeps the cards that the presser sits with as a new deck. */
  copySeatDeck: [tableId],
  seatDeckNamed: [tableId],
  renameDeck: [lobbyId, deckId],
  deckRenamed: [lobbyId, deckId],
  deleteDeck: [lobbyId, wholeNumber],
});

export const seatControls = controls({
  sitAs: [tableId, termsShown],
  sitWith: [tableId, termsShown],
  confirmSeat: [tableId, termsShown],
});
