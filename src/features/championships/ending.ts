import { at } from "../../lib/lists.ts";
import { type Phrase, phrase } from "../../lib/text/phrase.ts";
import { callReferees } from "../../tables/hooks.ts";
import { mentionsOf } from "../../tables/notices.ts";
import type { TableStore } from "../../tables/store.ts";
import { HELD_MS } from "../registry/held-stakes.ts";
import { holdWhileIn } from "./belongings.ts";
import {
  type Contest,
  contestOf,
  isForfeit,
  type Match,
  namesIn,
  potOf,
  resultsInDoubt,
  unexcusedRounds,
  userIdsOf,
} from "./contest.ts";
import { closeTableOf } from "./games.ts";
import { announce, oweUpdate } from "./notices.ts";
import { settlePot } from "./pot.ts";
import { isOpen, lastRound } from "./rules/draw.ts";
import { prizesOf } from "./rules/prizes.ts";
import { standingsOf } from "./rules/standings.ts";
import type { Championship, Entrant } from "./schema.ts";
import type { MatchGame } from "./store.ts";

const MOST_PRIZES_NAMED = 16;

export type Award = Entrant & { place: number };

/** Those who have said "ready" for any game, even of a match that was taken back since. */
export function everReadyIn(store: TableStore, { championship, field }: Contest): Entrant[] {
  const userIds = store.matches.everReady(championship.id);
  return field.filter(({ userId, wasReady }) => wasReady || userIds.includes(userId));
}

/** The places and prizes of those who can win any: not the disqualified, nor whoever missed a Ready and never played. */
export function awardsOf(store: TableStore, contest: Contest): Award[] {
  const wereReady = everReadyIn(store, contest).map(({ id }) => id);
  const neverCame = (id: number): boolean => !wereReady.includes(id) && unexcusedRounds(contest, id).length > 0;
  const ranked = standingsOf(contest).filter(({ id, isDisqualified }) => !isDisqualified && !neverCame(id));
  const places = ranked.map(({ place }) => ranked.findIndex((other) => other.place === place) + 1);
  const prizes = prizesOf(potOf(contest), contest.championship.shares, places);
  return ranked.map(({ id }, index) => ({
    ...contest.entrant(id),
    place: at(places, index),
    prize: at(prizes, index),
  }));
}

/** The winners, and whoever else has a prize. */
export const namedAwards = (awards: readonly Award[]): Award[] =>
  awards.filter(({ place, prize }) => place === 1 || prize > 0).slice(0, MOST_PRIZES_NAMED);

function awardLine(award: Award): Phrase {
  const { place, name, prize } = award;
  const who = mentionsOf(userIdsOf([award]));
  return phrase(`championship.notice.${prize > 0 ? "prize" : "winner"}`, { place, name, prize, who });
}

function wasDecidedByClock(store: TableStore, { by, absent, games }: Match): boolean {
  const loserRanOutOfTime = ({ tableId, status, winner }: MatchGame): boolean =>
    status === "finished" &&
    winner !== null &&
    store.tables.seats(tableId).some(({ seat, won }) => !won && store.log.missedATurn(tableId, seat));
  return absent.length > 0 || (by === "play" && games.some(loserRanOutOfTime));
}

/**
 * Byes and forfeits decide nothing of themselves, so the last round is the last that had any other match. A reopened
 * match of an earlier round can be the last to end.
 */
function clockDecidedTheEnd(store: TableStore, { championship, matches }: Contest): boolean {
  const contested = matches.filter((match) => match.by !== "bye" && !isForfeit(match));
  const round = lastRound(contested);
  const closing = contested.filter((match) => match.round === round || match.id === championship.lastMatchId);
  return closing.some((match) => wasDecidedByClock(store, match));
}

/** Stores a new state with the prizes that go with it, and moves the gold to match. */
export function changeState(
  store: TableStore,
  before: Contest,
  changes: Partial<Championship>,
  awards: readonly Award[] = [],
): void {
  store.championships.update(before.championship.id, { deadline: null, ...changes });
  for (const { id, prize: old } of before.field) {
    const prize = awards.find((award) => award.id === id)?.prize ?? 0;
    if (prize !== old) store.entrants.update(id, { prize });
  }
  settlePot(store, before);
}

/** The pot of a championship that is to be decided anew. */
export const potUndecided = ({ pot }: Championship): Championship["pot"] => (pot === "held" ? "pending" : pot);

function announceAwards(
  store: TableStore,
  contest: Contest,
  awards: Award[],
  heading: Phrase,
  note: Phrase[] = [],
): void {
  const named = namedAwards(awards);
  announce(store, contest.championship, [heading, ...named.map(awardLine), ...note], userIdsOf(named));
}

function releasePot(store: TableStore, contest: Contest, heading: Phrase): void {
  const awards = awardsOf(store, contest);
  announceAwards(store, contest, awards, heading);
  changeState(store, contest, { status: "finished", pot: "released" }, awards);
  oweUpdate(store, contest.championship);
}

export const payHeldPot = (store: TableStore, contest: Contest): void =>
  releasePot(store, contest, phrase("championship.pot.paid", { title: contest.championship.name }));

/** With every match decided: at the end, and again after each correction. */
export function conclude(store: TableStore, contest: Contest): void {
  const { championship } = contest;
  const { name: title, pot, status } = championship;
  const awards = awardsOf(store, contest);
  const heading = phrase(`championship.notice.${status === "running" ? "finished" : "corrected"}`, { title });
  const isByClock = clockDecidedTheEnd(store, contest);
  if (awards.length === 0) {
    announce(store, championship, [phrase("championship.notice.nobodyLeft", { title })]);
    changeState(store, contest, { status: "cancelled", pot: potUndecided(championship) });
  } else if (pot !== "released" && potOf(contest) > 0 && (isByClock || resultsInDoubt(contest).length > 0)) {
    // A pot that waits for an inquiry alone is due as soon as that is closed.
    const deadline = pot === "held" ? championship.deadline : store.now() + (isByClock ? HELD_MS : 0);
    announceAwards(store, contest, awards, heading, [phrase("championship.pot.notYet")]);
    changeState(store, contest, { status: "finished", pot: "held", deadline });
    callReferees(store, championship.guildId);
  } else releasePot(store, contest, heading);
}

/** After the end a correction has left a match undecided. It is not replayed, and nobody has a prize meanwhile. */
export function awaitWinner(store: TableStore, contest: Contest): void {
  const { championship } = contest;
  announce(store, championship, undecidedLines(contest));
  changeState(store, contest, { status: "finished", pot: potUndecided(championship) });
  callReferees(store, championship.guildId);
}

export const undecidedLines = (contest: Contest): Phrase[] =>
  contest.matches
    .filter(isOpen)
    .map((match) => phrase("championship.notice.nameWinner", { round: match.round, names: namesIn(contest, match) }));

/** Ends it for good, and returns the fees. */
export function callOff(store: TableStore, contest: Contest): void {
  changeState(store, contest, { status: "cancelled", pot: "refunded", isSuspended: false });
  for (const match of contest.matches.filter(isOpen))
    closeTableOf(store, match, phrase("championship.notice.cancelled"));
  holdWhileIn(store, contestOf(store, contest.championship.id));
  oweUpdate(store, contest.championship);
}
