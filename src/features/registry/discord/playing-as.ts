import { optional } from "../../../discord/interactions/options.ts";
import type { Request } from "../../../discord/interactions/request.ts";
import type { Person } from "../../../tables/person.ts";
import { characterOf, checkNotRetired } from "../characters.ts";
import { characterOption } from "./options.ts";

export const playingAsOption = optional(
  characterOption([
    "Which character plays; the active one stays as it is",
    "Melyik karaktered játszik; az aktív nem változik",
  ]),
);

/** The asker, as the character of theirs that they typed, if any. */
export function playingAs(request: Request, typed: string | undefined): Person {
  if (typed === undefined) return request.person;
  const character = characterOf(request.store, request.guildId, request.userId, typed);
  checkNotRetired(character);
  return { ...request.person, characterId: character.id };
}
