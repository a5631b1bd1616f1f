import { serverCatalogue } from "../../src/features/decks/catalogues.ts";
import { carryOutImport } from "../../src/features/imports/import.ts";
import { planImport } from "../../src/features/imports/plan.ts";
import { characterOf, createCharacter, readNaming } from "../../src/features/registry/characters.ts";
import { byCatalogue, copyName, readCards } from "../../src/features/registry/goods.ts";
import { makeGrant } from "../../src/features/registry/grants.ts";
import { catalogue } from "../support/standard.ts";

/** A referee who sits at no table. */
export const refereeOf = (guildId) => ({ guildId, userId: "900000000000000001", isReferee: true });

/**
 * Makes a new active character with gold, a base deck and `cards` ("Harcos, 2x Börtön, Pap #3"), by a referee's
 * grants. It needs only a store, so it also serves a bot in another process. No DM is owed for the grants.
 */
export function fundCharacter(store, guildId, userId, name, { gold = 1000, cards = "", baseDeck = true } = {}) {
  return store.transaction(() => {
    const lane = `user:${userId}`;
    const owedBefore = store.outbox.inLane(lane).length;
    const character = createCharacter(store, guildId, userId, readNaming(name));
    const asked = { referee: refereeOf(guildId), character, reason: "set-up" };
    if (gold > 0) makeGrant(store, asked, { action: "gold", gold });
    if (baseDeck)
      makeGrant(store, asked, { action: "give", cards: readCards(catalogue, "alappakli"), makers: {}, price: 0 });
    if (cards)
      makeGrant(store, asked, {
        action: "give",
        cards: readCards(serverCatalogue(store, guildId), cards),
        makers: {},
        price: 0,
      });
    store.outbox.remove(store.outbox.inLane(lane).slice(owedBefore));
    return store.characters.get(character.id);
  });
}

/** The same in a `world()`; the character is named after the person unless `name` is given. */
export const fund = (w, person, { name = person.name, ...goods } = {}) =>
  fundCharacter(w.store, w.guild.id, person.id, name, goods);

/** What a person's active character has: `{ gold: 950, cards: ["alappakli", "Harcos #1"] }`. */
export function belongings(w, person) {
  const { id, gold } = characterOf(w.store, w.guild.id, person.id);
  return { gold, cards: w.store.copies.ownedBy(id).sort(byCatalogue(catalogue)).map(copyName) };
}

/** Both halves of an import. Gives what the referee is told. */
export function importCsv(store, guildId, bytes) {
  const plan = planImport(store, guildId, bytes);
  return plan.problems ?? carryOutImport(store, refereeOf(guildId), plan, "test");
}
