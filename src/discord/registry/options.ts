import { serverCatalogue } from "../../features/decks/catalogues.ts";
import { fullName } from "../../features/registry/characters.ts";
import { byCatalogue, copyName, type Item, itemsOf, printRunOf } from "../../features/registry/goods.ts";
import type { Catalogue } from "../../games/negyvenes/catalogue.ts";
import { type Bilingual, integer, type Option, type Suggest, type Suggestion, text } from "../options.ts";

// The options that the registry's commands share.

const asSuggestions = (names: readonly string[]): Suggestion[] =>
  [...new Set(names)].map((name) => ({ name, value: name }));

export const itemOption = (itemsIn: (catalogue: Catalogue) => Item[]): Option<string> =>
  text("lap", ["The card’s name", "A lap neve"], {
    most: 100,
    suggest: (request) => asSuggestions(itemsIn(request.catalogue)),
  });

export const cardListOption = (
  hungarian: string,
  about: Bilingual,
  suggest: Suggest = (request) => asSuggestions(itemsOf(request.catalogue)),
): Option<string> => text(hungarian, about, { most: 300, suggest });

export const ownCopies: Suggest = ({ store, guildId, userId }) => {
  const character = store.characters.active(guildId, userId);
  const free = character ? store.copies.ownedBy(character.id).filter(({ heldAt }) => heldAt === null) : [];
  return asSuggestions(free.sort(byCatalogue(serverCatalogue(store, guildId))).map(copyName));
};

/** Suggests the characters of whoever the option `ownerOption` names, or the asker's own. */
export function characterOption(about: Bilingual, ownerOption?: string): Option<string> {
  return text("karakter", about, {
    most: 100,
    suggest: ({ store, guildId, userId }, other) =>
      asSuggestions(store.characters.of(guildId, ownerOption ? other(ownerOption) : userId).map(fullName)),
  });
}

export const theirCharacter: Bilingual = [
  "Which character of theirs; by default the active one",
  "Melyik karaktere; alapból az aktív",
];

export const numberedCopyOptions = {
  card: itemOption((catalogue) => itemsOf(catalogue).filter((item) => printRunOf(catalogue, item) !== undefined)),
  serial: integer("sorszám", ["The copy’s serial", "A példány sorszáma"], 1, 999_999),
};
