import {
  type Bilingual,
  integer,
  type Option,
  openEnded,
  optional,
  type Suggest,
  type Suggestion,
  text,
} from "../../../discord/interactions/options.ts";
import type { Catalogue } from "../../../games/negyvenes/catalogue.ts";
import { serverCatalogue } from "../../decks/catalogues.ts";
import { catalogueFor } from "../../decks/discord/catalogues.ts";
import { characterTag, fullName, NO_ACCOUNT } from "../characters.ts";
import { byCatalogue, copyName, type Item, itemsOf, MAX_GOLD, printRunOf } from "../goods.ts";
import { isFree } from "../queries/copies.ts";

// The options that the registry's commands share.

const asSuggestions = (names: readonly string[]): Suggestion[] =>
  [...new Set(names)].map((name) => ({ name, value: name }));

export const itemOption = (itemsIn: (catalogue: Catalogue) => Item[]): Option<string> =>
  text("lap", ["The card’s name", "A lap neve"], {
    most: 100,
    suggest: (request) => asSuggestions(itemsIn(catalogueFor(request))),
  });

export const cardListOption = (
  hungarian: string,
  about: Bilingual,
  suggest: Suggest = (request) => asSuggestions(itemsOf(catalogueFor(request))),
): Option<string> => openEnded(text(hungarian, about, { most: 300, suggest }));

export const goldOption = (hungarian: string, about: Bilingual): Option<number | undefined> =>
  optional(integer(hungarian, about, 0, MAX_GOLD));

export const ownCopies: Suggest = ({ store, guildId, userId }) => {
  const character = store.characters.active(guildId, userId);
  const free = character ? store.copies.ownedBy(character.id).filter(isFree) : [];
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

/** For referees. Twins are told apart by their owners' ids. */
export function anyCharacterOption(hungarian: string, about: Bilingual): Option<string> {
  const suggest: Suggest = (request) => {
    request.insistOnReferee();
    const all = request.store.characters.onServer(request.guildId);
    const counts = new Map<string, number>();
    for (const name of all.map(fullName)) counts.set(name, (counts.get(name) ?? 0) + 1);
    return all.map((character) => {
      const { userId, retired } = character;
      const isTwin = counts.get(fullName(character)) !== 1;
      const notes = [
        userId === NO_ACCOUNT ? request.t("registry.character.noAccount") : isTwin && userId,
        retired && request.t("registry.character.retired"),
      ].filter(Boolean);
      return { name: [fullName(character), ...notes].join(" · "), value: characterTag(character) };
    });
  };
  return text(hungarian, about, { most: 100, suggest });
}

export const theirCharacter: Bilingual = [
  "Which character of theirs; by default the active one",
  "Melyik karaktere; alapból az aktív",
];

export const numberedCopyOptions = {
  card: itemOption((catalogue) => itemsOf(catalogue).filter((item) => printRunOf(catalogue, item) !== undefined)),
  serial: integer("sorszám", ["The copy’s serial", "A példány sorszáma"], 1, 999_999),
};
