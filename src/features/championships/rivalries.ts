import type { Rivalry } from "../../tables/hooks.ts";
import { phrase } from "../../text/phrase.ts";
import { contestOf } from "./contest.ts";
import { standingsOf } from "./rules/standings.ts";
import type { Championship, Entrant } from "./schema.ts";
import type { ChampionshipStore } from "./store.ts";

export const championshipKey = ({ id }: Championship): string => `championship:${id}`;

export const isPlayedForSomething = ({ kind, fee, purse }: Championship): boolean =>
  kind === "official" || fee + purse > 0;

const userIdsOf = (entrants: readonly Entrant[]): string[] => entrants.flatMap(({ userId }) => userId ?? []);

/** From entering until they are out, an entrant counts as sitting at one official table with all the others. */
export function rivalriesAmongEntrants(store: ChampionshipStore, guildId: string): Rivalry[] {
  return store.championships
    .allLive()
    .filter((championship) => championship.guildId === guildId && isPlayedForSomething(championship))
    .map((championship) => {
      const contest = contestOf(store, championship.id);
      const stillIn = standingsOf(contest).flatMap(({ id, isIn }) => (isIn ? contest.entrant(id) : []));
      return {
        key: championshipKey(championship),
        userIds: userIdsOf(contest.field),
        contenderIds: userIdsOf(stillIn),
        isOpen: championship.status === "signup",
        conflict: phrase("registry.refuse.sameChampionship", { number: championship.number }),
      };
    });
}
