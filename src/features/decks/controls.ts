import { anyText, controls, pageNumber, wholeNumber } from "../../lib/control.ts";

const tableId = wholeNumber;
/** The builder also works away from any table, where its ids carry 0. */
const lobbyId = wholeNumber;

export const deckControls = controls({
  order: [tableId],
  ordered: [tableId],
  deckAt: [],
  build: [lobbyId, pageNumber],
  putIn: [lobbyId],
  /** With the card to put in, and how many of it the deck had. */
  takeOut: [lobbyId, anyText, wholeNumber],
  baseDeck: [lobbyId],
  useDeck: [tableId],
  ranks: [lobbyId, pageNumber],
  chooseRanks: [lobbyId, pageNumber],
});
