import { activeOwner, chosenDeck } from "../../src/features/decks/kept.ts";

/** The deck that a person's active character would sit down with. */
export const keptDeck = ({ store, guild }, { id }) => chosenDeck(store, activeOwner(store, guild.id, id));

export const keepDeck = (w, person, contents) => w.store.keptDecks.save({ ...keptDeck(w, person), ...contents });
