import { phrase } from "../../lib/text/phrase.ts";
import type { Rivalry } from "../../tables/hooks.ts";
import type { TableStore } from "../../tables/store.ts";
import { isLookAt, type RecentLook, recentLooksAmong } from "../registry/looks.ts";
import { type Contest, contestOf, stillIn, userIdsOf } from "./contest.ts";
import type { Championship } from "./schema.ts";

export const championshipKey = ({ id }: Championship): string => `championship:${id}`;

export const isPlayedForSomething = ({ kind, fee, purse }: Championship): boolean =>
  kind === "official" || fee + purse > 0;

/** From entering until they are out, an entrant counts as sitting at one official table with all the others. */
export function rivalriesAmongEntrants(store: TableStore, guildId: string): Rivalry[] {
  const atStake = store.championships.liveOn(guildId).filter(isPlayedForSomething);
  return atStake.map((championship) => {
    const contest = contestOf(store, championship.id);

    return {
      key: championshipKey(championship),
      userIds: userIdsOf(contest.field),
      contenderIds: userIdsOf(stillIn(contest)),
      isOpen: championship.status === "signup",
      conflict: phrase("registry.refuse.sameChampionship", { number: championship.number }),
    };
  });
}

export const hasLookedAtEntrants = (store: TableStore, championship: Championship, userId: string): boolean =>
  store.looks.bars(championship.guildId, userId, championshipKey(championship));

/** A look after the end bars nothing when it is taken, and yet a ruling can make the championship run again. */
export function hasLookedSinceStart(store: TableStore, { championship, field }: Contest, userId: string): boolean {
  const looks = isPlayedForSomething(championship)
    ? store.looks.since(championship.guildId, championship.startedAt - 1)
    : [];
  return looks.some((look) => look.refereeId === userId && userIdsOf(field).some((id) => isLookAt(look, id)));
}

/** The looks of the last week between those who have signed up, of which the sign-up must tell. */
export function looksInSignup(store: TableStore, { championship, field }: Contest): RecentLook[] {
  const mustTell = championship.status === "signup" && isPlayedForSomething(championship);
  return mustTell ? recentLooksAmong(store, championship.guildId, userIdsOf(field)) : [];
}
