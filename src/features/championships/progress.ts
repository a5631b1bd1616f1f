import { at } from "../../lib/lists.ts";
import { phrase } from "../../lib/text/phrase.ts";
import { tableLane } from "../../store/outbox-queries.ts";
import { mentionsOf } from "../../tables/notices.ts";
import type { TableStore } from "../../tables/store.ts";
import { holdWhileIn } from "./belongings.ts";
import {
  bestFirst,
  type Contest,
  contestOf,
  isForfeit,
  isLive,
  isLiveGame,
  type Match,
  resultsInDoubt,
  stillIn,
  unexcusedRounds,
} from "./contest.ts";
import { awaitWinner, conclude } from "./ending.ts";
import { closeTableOf } from "./games.ts";
import { announce, callEntrant, oweUpdate, tellEntrant } from "./notices.ts";
import { isOpen, lastRound, type Pairing } from "./rules/draw.ts";
import { duePairings } from "./rules/rounds.ts";
import type { Entrant, MatchRow } from "./schema.ts";

const ABSENCES_TO_DROP = 2;

/** Stores a match's result, and tells its thread. Call `advance` afterwards. */
export function decide(
  store: TableStore,
  contest: Contest,
  match: Match,
  result: Pick<MatchRow, "winnerId"> & { by: "play" | "walkover" | "referee"; absent?: number[] },
): void {
  const { id, guildId, channelId: board } = contest.championship;
  const { winnerId, by, absent = [] } = result;
  store.matches.update(match.id, { winnerId, by, absent });
  if (isLive(contest.championship) && !isForfeit({ by, absent }))
    store.championships.update(id, { lastMatchId: match.id, lastDropId: null });
  const winner = winnerId === null ? undefined : contest.entrant(winnerId).name;
  const told = phrase(`championship.notice.${winner === undefined ? "bothLose" : by}`, {
    name: winner,
    channelId: board,
  });
  const last = match.games.at(-1);
  if (last && isLiveGame(last)) closeTableOf(store, match, told);
  else if (last && match.channelId !== null)
    store.outbox.owe(
      { type: "post", guildId, to: { channelId: match.channelId }, text: [told] },
      tableLane(last.tableId),
    );
}

export function markDropped(
  store: TableStore,
  { championship }: Contest,
  entrant: Entrant,
  why: "left" | "absent" | "unfit",
): void {
  store.entrants.update(entrant.id, { isDropped: true });
  store.championships.update(championship.id, { lastDropId: entrant.id });
  const text = [phrase(`championship.notice.dropped.${why}`, { name: entrant.name, title: championship.name })];
  if (why === "left") announce(store, championship, text);
  else {
    const ping = entrant.userId ? [entrant.userId] : [];
    announce(store, championship, [...text, ...mentionsOf(ping)], ping);
    tellEntrant(store, championship, entrant, { text });
  }
}

/** Those who were not there lose, and the second time in a row they are dropped. */
export function loseByAbsence(store: TableStore, contest: Contest, match: Match, absent: number[]): void {
  const winnerId = match.players.find((id) => !absent.includes(id)) ?? null;
  decide(store, contest, match, { winnerId, by: "walkover", absent });
  const earlierOf = (id: number): Match[] =>
    contest.matches.filter(({ round, by, players }) => round < match.round && by !== "bye" && players.includes(id));
  for (const id of absent) {
    store.entrants.update(id, { missedRounds: [...contest.entrant(id).missedRounds, match.round] });
    const [before, missed] = [earlierOf(id).slice(1 - ABSENCES_TO_DROP), unexcusedRounds(contest, id)];
    const isGone =
      before.filter(({ round, by }) => by !== "play" && missed.includes(round)).length === ABSENCES_TO_DROP - 1;
    if (isGone && !contest.entrant(id).isDropped) markDropped(store, contest, contest.entrant(id), "absent");
  }
}

function pair(store: TableStore, contest: Contest, pairing: Pairing): void {
  const { championship } = contest;
  const [first, opponent] = [at(pairing.players, 0), pairing.players[1]];
  const bye = opponent === undefined && { by: "bye" as const, winnerId: first };
  store.matches.add({ championshipId: championship.id, ...pairing, ...bye });
  if (!bye) return;
  const news = phrase("championship.dm.bye", { title: championship.name, round: pairing.round });
  if (championship.status === "running") callEntrant(store, championship, contest.entrant(first), news);
}

function tellOfRoundOff(store: TableStore, contest: Contest, due: readonly Pairing[]): void {
  const { championship } = contest;
  const news = phrase("championship.dm.roundOff", { title: championship.name, round: lastRound(due) });
  for (const entrant of stillIn(contest))
    if (!due.some(({ players }) => players.includes(entrant.id))) callEntrant(store, championship, entrant, news);
}

/** Matches that were paired before the inquiry are played on, and a correction takes them back if need be. */
const pairingsWait = (contest: Contest): boolean =>
  isLive(contest.championship) && resultsInDoubt(contest).length > 0 && duePairings(contest).length > 0;

/** Gives the walkovers or pairs the matches that are due. False if there are none. */
function takeStep(store: TableStore, contest: Contest): boolean {
  const isStaying = (id: number): boolean => !contest.entrant(id).isDropped;
  // After the end an open match is the referee's to decide, whoever has been dropped.
  const inPlay = isLive(contest.championship) ? contest.matches.filter(isOpen) : [];
  const forfeited = inPlay.filter(({ players }) => !players.every(isStaying));
  for (const match of forfeited)
    decide(store, contest, match, { winnerId: match.players.find(isStaying) ?? null, by: "walkover" });
  if (forfeited.length > 0) return true;
  if (pairingsWait(contest)) return false;

  const due = duePairings(contest);
  for (const pairing of due) pair(store, contest, pairing);
  if (due.length > 0 && contest.format === "league") tellOfRoundOff(store, contest, due);
  return due.length > 0;
}

/** After any change, also after the end: goes on until a match is open or all are decided. A suspended one waits. */
export function advance(store: TableStore, championshipId: number): void {
  let contest = contestOf(store, championshipId);
  const { championship } = contest;
  if (!championship.isSuspended) {
    while (takeStep(store, contest)) contest = contestOf(store, championshipId);
    if (!contest.matches.some(isOpen) && !pairingsWait(contest)) conclude(store, contest);
    else if (!isLive(championship)) awaitWinner(store, contest);
    contest = { ...contest, championship: store.championships.get(championshipId) };
  }
  if (!holdDecksOrDrop(store, contest)) oweUpdate(store, championship);
}

/** Holds what has come free of the decks, and goes on without whoever no longer owns theirs. True if anyone is dropped. */
export function holdDecksOrDrop(store: TableStore, contest: Contest): boolean {
  const unfit = bestFirst(contest, holdWhileIn(store, contest));
  for (const entrant of unfit) markDropped(store, contest, entrant, "unfit");
  if (unfit.length > 0) advance(store, contest.championship.id);
  return unfit.length > 0;
}
