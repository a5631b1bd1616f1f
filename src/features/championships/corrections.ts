import { type Phrase, phrase, Refusal } from "../../lib/text/phrase.ts";
import { isErased } from "../../store/people-queries.ts";
import type { TableStore } from "../../tables/store.ts";
import { heirOf } from "../registry/queries/merges.ts";
import { checkDeckIsFree } from "./belongings.ts";
import { bestFirst, type Contest, contestOf, isForfeit, isLive, isUntouched, type Match, stillIn } from "./contest.ts";
import { changeState, everReadyIn } from "./ending.ts";
import { closeTableOf } from "./games.ts";
import { callEntrant } from "./notices.ts";
import { heirsOf } from "./pot.ts";
import { advance, markDropped } from "./progress.ts";
import { hasLookedSinceStart } from "./rivalries.ts";
import { inBracket, isOpen, lastRound } from "./rules/draw.ts";
import { fedBy } from "./rules/knockout.ts";
import { duePairings } from "./rules/rounds.ts";
import type { Entrant } from "./schema.ts";

// Taking back a result or a drop, and what the draw has made of it since.

function takeBackMatches(store: TableStore, contest: Contest, matches: readonly Match[]): void {
  for (const { id } of everReadyIn(store, contest)) store.entrants.update(id, { wasReady: true });
  for (const match of matches) {
    store.matches.remove(match.id);
    closeTableOf(store, match, phrase("championship.notice.repaired"));
  }
}

export function reopenMatch(store: TableStore, { id }: Match): void {
  store.matches.update(id, { by: null, winnerId: null, absent: [] });
}

/** Why someone who was out cannot play on, whatever their deck. */
function obstacleToReturn(store: TableStore, contest: Contest, { userId, name }: Entrant): Phrase | undefined {
  if (userId === null) return undefined;
  if (isErased(userId)) return phrase("championship.refuse.erased", { name });
  return hasLookedSinceStart(store, contest, userId) ? phrase("championship.refuse.hasLooked", { name }) : undefined;
}

/** Those who are in `one` and not in `other`, best first. */
export function onlyIn(one: Contest, other: Contest): Entrant[] {
  const ids = new Set(stillIn(other).map(({ id }) => id));
  return bestFirst(
    one,
    stillIn(one).filter(({ id }) => !ids.has(id)),
  );
}

/** Goes on after a ruling has changed `before`, and tells whoever it has put out or brought back. */
function advanceAfterRuling(store: TableStore, before: Contest): void {
  const { id, name: title } = before.championship;
  const changed = contestOf(store, id);
  const returning = isLive(before.championship) ? onlyIn(changed, before) : bestFirst(changed, stillIn(changed));
  for (const entrant of isLive(changed.championship) ? returning : [])
    if (obstacleToReturn(store, changed, entrant)) markDropped(store, changed, entrant, "unfit");
  advance(store, id);

  const after = contestOf(store, id);
  const tell = (entrants: Entrant[], news: "putOut" | "broughtBack"): void => {
    for (const entrant of entrants)
      callEntrant(store, after.championship, entrant, phrase(`championship.dm.${news}`, { title }));
  };
  if (isLive(before.championship)) tell(onlyIn(before, after), "putOut");
  if (isLive(after.championship)) tell(onlyIn(after, before), "broughtBack");
}

/**
 * Changes a match by `change`. In a bracket the matches that it led to are drawn again. A Swiss keeps the rounds that
 * were paired since, and its cut too once that has begun.
 */
export function correctMatch(store: TableStore, contest: Contest, match: Match, change: () => void): void {
  const bracket = contest.matches.filter(inBracket);
  const cut = !inBracket(match) && bracket.every(isUntouched) ? bracket : [];
  if (!isOpen(match)) takeBackMatches(store, contest, [...fedBy(match, contest.matches), ...cut]);
  change();
  advanceAfterRuling(store, contest);
}

/** What must be drawn again and reopened for a dropped entrant to play on. Undefined if no place is left for them. */
function wayBackFor(contest: Contest, { id, isDropped }: Entrant): { redrawn: Match[]; reopened: Match[] } | undefined {
  const { matches, format, rounds, cut } = contest;
  const theirs = matches.filter(({ players }) => players.includes(id));
  const reopened = theirs.filter((match) => isForfeit(match) && match.winnerId !== id);
  const last = theirs.at(-1);

  if (last && inBracket(last)) {
    const redrawn = fedBy(last, matches);
    const hasPlace = (isOpen(last) || last.winnerId === id || reopened.includes(last)) && redrawn.every(isUntouched);
    return hasPlace ? { redrawn, reopened: reopened.filter((match) => match === last) } : undefined;
  }
  if (format === "league") return { redrawn: [], reopened };
  const lastKept = Math.max(last?.round ?? 0, lastRound(matches.filter((match) => !isUntouched(match))));
  if (matches.some((match) => inBracket(match) && match.round <= lastKept)) return undefined;
  const kept = matches.filter(({ round }) => round <= lastKept);
  // One who was out before they were disqualified has a place only if a correction has since put them in the cut.
  const isDue = isDropped
    ? lastKept < rounds || cut !== null || last?.round === lastKept
    : duePairings({ ...contest, matches: kept }).some(({ players }) => players.includes(id));
  const hasPlace = reopened.length > 0 || isDue;
  return hasPlace ? { redrawn: matches.filter(({ round }) => round > lastKept), reopened } : undefined;
}

/** The prizes go back, and the entrants play on as whichever characters have their cards now. */
function runAgain(store: TableStore, contest: Contest): void {
  const { championship, field } = contest;
  changeState(store, contest, { status: "running", pot: "pending" });
  const heirs = heirsOf(store, championship);
  for (const { id, characterId } of field)
    if (characterId !== null) store.entrants.update(id, { characterId: heirOf(heirs, characterId) });
}

/** Whether anything is left to play, as the draw now stands. */
const hasMatchesLeft = (contest: Contest): boolean => contest.matches.some(isOpen) || duePairings(contest).length > 0;

/**
 * Brings a dropped entrant back for the matches that the drop cost them. After the end that takes a drop which ended
 * the championship, with nothing played or ruled since. Otherwise, and for someone who was out anyway, it can only lift
 * a disqualification.
 */
export function bringBack(store: TableStore, contest: Contest, entrant: Entrant): void {
  const { championship } = contest;
  const { id, name } = entrant;
  if (!entrant.isDropped) throw new Refusal("championship.refuse.notDropped", { name });
  store.entrants.update(id, { isDisqualified: false });
  const cleared = contestOf(store, championship.id);
  const isChannelsLast = store.championships.lastIn(championship.channelId)?.id === championship.id;
  const mayPlayOn = isLive(championship) || (championship.lastDropId === id && isChannelsLast);
  const way = mayPlayOn ? wayBackFor(cleared, cleared.entrant(id)) : undefined;
  if (!way && cleared.entrant(id).isDropped && (isLive(championship) || !entrant.isDisqualified))
    throw new Refusal(`championship.refuse.${isLive(championship) ? "noPlaceLeft" : "staysOver"}`, { name });

  if (way) {
    store.entrants.update(id, { isDropped: false });
    takeBackMatches(store, contest, way.redrawn);
    for (const match of way.reopened) reopenMatch(store, match);
    const back = contestOf(store, championship.id);
    if (hasMatchesLeft(back)) {
      const obstacle = obstacleToReturn(store, contest, entrant);
      if (obstacle) throw Refusal.of(obstacle);
      if (!isLive(championship)) runAgain(store, back);
      checkDeckIsFree(store, contest, contestOf(store, championship.id).entrant(id));
    }
  }
  advanceAfterRuling(store, contest);
  const after = contestOf(store, championship.id);
  const isToldAlready = isLive(after.championship) && stillIn(after).includes(after.entrant(id));
  if (!isToldAlready)
    callEntrant(store, championship, entrant, phrase("championship.dm.restored", { title: championship.name }));
}
