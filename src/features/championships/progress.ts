import { at } from "../../engine/rules.ts";
import { tableLane } from "../../store/outbox-queries.ts";
import { abandon } from "../../tables/ending.ts";
import { mentionsOf } from "../../tables/notices.ts";
import { type Phrase, phrase, Refusal } from "../../text/phrase.ts";
import { holdWhileIn, pay } from "./belongings.ts";
import { type Contest, contestOf, isLiveGame, type Match, potOf } from "./contest.ts";
import { announce, oweUpdate, tellEntrant } from "./notices.ts";
import { byPlayer, isOpen, type Pairing } from "./rules/draw.ts";
import { prizesOf } from "./rules/prizes.ts";
import { duePairings } from "./rules/rounds.ts";
import { standingsOf } from "./rules/standings.ts";
import type { Entrant, MatchRow } from "./schema.ts";
import type { ChampionshipStore } from "./store.ts";

const ABSENCES_TO_DROP = 2;
const MOST_PRIZES_NAMED = 16;

export function closeTableOf(store: ChampionshipStore, { id }: MatchRow, why: Phrase): void {
  const live = store.matches.games({ id }).find(isLiveGame);
  if (live) abandon(store, store.tables.get(live.tableId), live.status === "lobby" ? "closed" : "void", why);
}

/** Stores a match's result, and tells its thread. Call `advance` afterwards. */
export function decide(
  store: ChampionshipStore,
  contest: Contest,
  match: Match,
  result: Pick<MatchRow, "winnerId"> & { by: "play" | "walkover" | "referee"; absent?: number[] },
): void {
  const { guildId, channelId: board } = contest.championship;
  const { winnerId, by, absent = [] } = result;
  store.matches.update(match.id, { winnerId, by, absent });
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

function markDropped(store: ChampionshipStore, { championship }: Contest, entrant: Entrant, why: "left" | "absent") {
  store.entrants.update(entrant.id, { isDropped: true });
  const text = [phrase(`championship.notice.dropped.${why}`, { name: entrant.name, title: championship.name })];
  announce(store, championship, text);
  if (why === "absent") tellEntrant(store, championship, entrant, { text });
}

export function drop(store: ChampionshipStore, contest: Contest, entrant: Entrant): void {
  if (!standingsOf(contest).some(({ id, isIn }) => id === entrant.id && isIn))
    throw new Refusal("championship.refuse.out", { name: entrant.name });
  markDropped(store, contest, entrant, "left");
  advance(store, contest.championship.id);
}

/** Those who were not there lose, and the second time in a row they are dropped. */
export function loseByAbsence(store: ChampionshipStore, contest: Contest, match: Match, absent: number[]): void {
  const winnerId = match.players.find((id) => !absent.includes(id)) ?? null;
  decide(store, contest, match, { winnerId, by: "walkover", absent });
  const earlierOf = byPlayer(contest.matches.filter(({ round, by }) => round < match.round && by !== "bye"));
  for (const id of absent) {
    const before = earlierOf(id).slice(1 - ABSENCES_TO_DROP);
    const isGone = before.filter((earlier) => earlier.absent.includes(id)).length === ABSENCES_TO_DROP - 1;
    if (isGone && !contest.entrant(id).isDropped) markDropped(store, contest, contest.entrant(id), "absent");
  }
}

function pair(store: ChampionshipStore, contest: Contest, pairing: Pairing): void {
  const { championship } = contest;
  const [first, opponent] = [at(pairing.players, 0), pairing.players[1]];
  const bye = opponent === undefined && { by: "bye" as const, winnerId: first };
  store.matches.add({ championshipId: championship.id, ...pairing, ...bye });
  if (!bye) return;
  const text = [phrase("championship.dm.bye", { title: championship.name, round: pairing.round })];
  tellEntrant(store, championship, contest.entrant(first), { text });
}

function finish(store: ChampionshipStore, contest: Contest): void {
  const championship = store.championships.update(contest.championship.id, { status: "finished" });
  const standings = standingsOf(contest);
  const prizes = prizesOf(
    potOf(contest),
    championship.shares,
    standings.map(({ place }) => place),
  );
  const placed = standings.map(({ id, place }, index) => ({ ...contest.entrant(id), place, prize: at(prizes, index) }));
  for (const entrant of placed.filter(({ prize }) => prize > 0)) {
    store.entrants.update(entrant.id, { prize: entrant.prize });
    pay(store, championship, "prize", entrant, entrant.prize);
  }
  const named = placed.filter(({ place, prize }) => place === 1 || prize > 0).slice(0, MOST_PRIZES_NAMED);
  const ping = named.flatMap(({ userId }) => userId ?? []);
  const lines = named.map(({ place, name, prize, userId }) =>
    phrase(`championship.notice.${prize > 0 ? "prize" : "winner"}`, {
      place,
      name,
      prize,
      who: mentionsOf(userId ? [userId] : []),
    }),
  );
  announce(store, championship, [phrase("championship.notice.finished", { title: championship.name }), ...lines], ping);
}

/** After any change: gives the walkovers and pairs the rounds that are due, until a match is open or it is over. */
export function advance(store: ChampionshipStore, championshipId: number): void {
  let contest = contestOf(store, championshipId);
  for (; contest.championship.status === "running"; contest = contestOf(store, championshipId)) {
    const now = contest;
    const isStaying = (id: number): boolean => !now.entrant(id).isDropped;
    const open = now.matches.filter(isOpen);
    const forfeited = open.filter(({ players }) => !players.every(isStaying));
    for (const match of forfeited)
      decide(store, now, match, { winnerId: match.players.find(isStaying) ?? null, by: "walkover" });
    if (forfeited.length > 0) continue;
    const due = duePairings(now);
    for (const pairing of due) pair(store, now, pairing);
    if (due.length > 0) continue;
    if (open.length > 0) break;
    finish(store, now);
  }
  holdWhileIn(store, contest);
  oweUpdate(store, contest.championship);
}
