import type { Request } from "../../../discord/interactions/request.ts";
import { fitLines, lines, small } from "../../../discord/messages/markdown.ts";
import { MAX_BOX_TEXT, type Message } from "../../../discord/messages/message.ts";
import { unixSeconds } from "../../../lib/text/amounts.ts";
import { type Phrase, phrase } from "../../../lib/text/phrase.ts";
import { fullName } from "../../registry/characters.ts";
import {
  keepRecount,
  type Rating,
  ratingsOn,
  recountJob,
  recountRatings,
  talliesSince,
  talliesSinceJob,
} from "../ratings.ts";
import { addedUp, type Tally, type TallyRow } from "../store.ts";

const PLACES_SHOWN = 20;

/** So few take less time than a worker needs to start. */
const MOST_TABLES_RATED_AT_ONCE = 200;

const isHeavy = ({ store, guildId }: Request): boolean => store.tables.lastNumber(guildId) > MOST_TABLES_RATED_AT_ONCE;

export async function bringRatingsUpToDate(request: Request): Promise<void> {
  const { store, guildId } = request;
  if (store.ratings.missed(guildId) === 0) return;
  keepRecount(store, isHeavy(request) ? await request.offload(recountJob, guildId) : recountRatings(store, guildId));
}

function scoreOf(
  { played, won, drawn }: Pick<Tally, "played" | "won" | "drawn">,
  { shown, isProvisional }: Rating,
): Phrase {
  const score = phrase("rating.score", { won, drawn, lost: played - won - drawn });
  return played === 0 ? score : phrase(`rating.${isProvisional ? "provisional" : "rated"}`, { score, rating: shown });
}

/** A person's characters and their records. Purses are shown to their owner alone. */
export function charactersMessage(request: Request, userId: string): Message {
  const { store, t, guildId } = request;
  const tallies = store.tallies.of(guildId).filter((tally) => tally.userId === userId);
  const ratingOf = ratingsOn(store, guildId);
  const isOwner = userId === request.userId;
  const characters = store.characters.of(guildId, userId).map((character) => {
    const tally = tallies.find(({ characterId }) => characterId === character.id) ?? { played: 0, won: 0, drawn: 0 };
    const values = {
      name: fullName(character),
      gold: character.gold,
      score: scoreOf(tally, ratingOf({ userId, characterId: character.id })),
    };
    return `${character.active ? "▶️" : character.retired ? "💤" : "▫️"} ${request.say(isOwner ? "rating.own" : "rating.other", values)}`;
  });
  const without = tallies.find(({ characterId }) => characterId === null);
  return {
    text: lines(
      ...characters,
      characters.length === 0 && t(isOwner ? "registry.character.none" : "registry.character.theyHaveNone"),
      without && request.say("rating.without", { score: scoreOf(without, ratingOf(without)) }),
    ),
  };
}

async function talliesFor(request: Request, since: number | undefined): Promise<TallyRow[]> {
  const { store, guildId } = request;
  if (since === undefined) return store.tallies.onServer(guildId);
  const asked = { guildId, since };
  return isHeavy(request) ? request.offload(talliesSinceJob, asked) : talliesSince(store, asked);
}

/**
 * Results alone, which were public: nothing of purses, cards or stakes. `official` and `since` choose the games that
 * are tallied, and so who is listed. A character has one rating, from all of its games, whatever they choose.
 */
export async function leaderboardMessage(
  request: Request,
  { official = false, order = "wins", since }: { official?: boolean; order?: "wins" | "rating"; since?: number } = {},
): Promise<Message> {
  const { store, t, guildId, userId } = request;
  await bringRatingsUpToDate(request);
  const counted = addedUp(await talliesFor(request, since), { official });
  const ratingOf = ratingsOn(store, guildId);
  const playing = new Set(store.characters.onServer(guildId).flatMap(({ id, retired }) => (retired ? [] : id)));
  const tallies = counted
    .filter(({ characterId }) => characterId === null || playing.has(characterId))
    .map((tally) => ({ ...tally, rating: ratingOf(tally) }));
  if (order === "rating") tallies.sort((a, b) => b.rating.ordinal - a.rating.ordinal);
  const rows = tallies.flatMap((tally, index) => {
    if (index >= PLACES_SHOWN && tally.userId !== userId) return [];
    const place =
      tallies.findIndex(({ won, played, rating }) =>
        order === "rating" ? rating.shown === tally.rating.shown : won === tally.won && played === tally.played,
      ) + 1;
    const name =
      tally.characterId === null
        ? store.tables.lastOwnName(guildId, tally.userId)
        : fullName(store.characters.get(tally.characterId));
    const values = { place, name, userId: tally.userId, score: scoreOf(tally, tally.rating) };
    return request.say("rating.place", values);
  });
  const period = since === undefined ? [] : [t("rating.since", { at: unixSeconds(since) })];
  const notes = since === undefined ? [t("rating.note")] : [t("rating.note"), t("rating.sinceNote")];
  const nobody = t(counted.length > 0 ? "rating.allRetired" : "rating.noGames");
  const text = [...period, ...(rows.length > 0 ? [...rows, small(notes.join(" "))] : [nobody])];
  return {
    box: {
      title: t(official ? "rating.officialTitle" : "rating.title"),
      text: fitLines(text, MAX_BOX_TEXT),
    },
  };
}
