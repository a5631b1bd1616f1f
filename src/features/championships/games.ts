import { at } from "../../lib/lists.ts";
import { unixSeconds } from "../../lib/text/amounts.ts";
import { type Phrase, phrase } from "../../lib/text/phrase.ts";
import { openArranged, readyButton } from "../../tables/arranged.ts";
import { isOver } from "../../tables/disclosure.ts";
import { abandon } from "../../tables/ending.ts";
import { showAgain } from "../../tables/failing-channel.ts";
import type { EndCause } from "../../tables/hooks.ts";
import { freshDeadline } from "../../tables/pace.ts";
import type { Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { shuffleOf } from "../decks/seating.ts";
import { type Contest, contestOf, isLiveGame, type Match, wasDealt } from "./contest.ts";
import { oweUpdate, tellEntrant } from "./notices.ts";
import { isOpen } from "./rules/draw.ts";
import type { Entrant } from "./schema.ts";

/** The match that a table is a game of. A correction may have taken it back. */
export function matchAt(store: TableStore, { matchId }: Table): { contest: Contest; match: Match } | undefined {
  const row = matchId === null ? undefined : store.matches.find(matchId);
  const contest = row && contestOf(store, row.championshipId);
  const match = contest?.matches.findLast(({ id }) => id === matchId);
  return contest && match && { contest, match };
}

/**
 * Sees to a game that is lost while its championship is called off or suspended, where it decides nothing. False for any
 * other. A cancel or a resume closes a whole round's tables at once, so this reads no contest.
 */
export function lostAtStandstill(store: TableStore, { matchId }: Table, cause: EndCause): boolean {
  const row = matchId === null ? undefined : store.matches.find(matchId);
  if (!row) return false;
  const championship = store.championships.get(row.championshipId);
  const isPlayedAgainLater = championship.isSuspended && isOpen(row) && cause !== "absence";
  if (isPlayedAgainLater) oweUpdate(store, championship);
  return isPlayedAgainLater || championship.pot === "refunded";
}

export function closeTableOf(store: TableStore, { games }: Match, why: Phrase): void {
  const last = games.at(-1);
  const table = last && isLiveGame(last) && store.tables.get(last.tableId);
  if (table && !isOver(table)) abandon(store, table, table.status === "lobby" ? "closed" : "void", why);
}

export const playerNamed = (contest: Contest, { players }: Match, name: string): Entrant | undefined =>
  players.map(contest.entrant).find((entrant) => entrant.name === name);

/** Whoever did not start the last game sits first, and starts. With none, a die picks. */
function seatingOf(store: TableStore, contest: Contest, match: Match): { order: Entrant[]; isByDie: boolean } {
  const order = match.players.map(contest.entrant);
  const last = match.games.findLast(wasDealt);
  if (!last) return { order, isByDie: true };
  const { id, firstUserId } = store.tables.get(last.tableId);
  const started = at(store.tables.seats(id), firstUserId === null ? at(store.log.rolls(id), 0).result - 1 : 0);
  return { order: at(order, 0).name === started.name ? order.toReversed() : order, isByDie: false };
}

/** A match holds up its whole round. Its cards are held for the championship, and nobody pays for one game. */
const MATCH_POLICY = {
  seats: "reserved",
  hasStakes: false,
  isContested: true,
  mayPause: false,
  waitsForAbsences: false,
} as const;

function openGame(store: TableStore, contest: Contest, match: Match, channelId: string): Table {
  const { championship } = contest;
  const { guildId, kind, pace, rulesetHash, name: title, bestOf } = championship;
  const { order, isByDie } = seatingOf(store, contest, match);
  const firstUserId = isByDie ? null : (at(order, 0).userId ?? "");
  const options = { guildId, game: "negyvenes", kind, pace, teams: 0, stake: 0, judgeId: null, firstUserId };
  const seated = order.map(({ userId, characterId, name, cards, ranks }) => ({
    ...{ userId, characterId, name },
    deck: shuffleOf(store, { game: "negyvenes", rulesetHash }, cards, ranks),
  }));
  const score = order.map(({ id, name }) => `${name} ${match.gameWinners.filter((winner) => winner === id).length}`);
  const values = { title, round: match.round, wins: (bestOf + 1) / 2, score: score.join(" – ") };
  const heading = phrase(`championship.notice.${bestOf > 1 ? "gameOfMany" : "game"}`, values);
  const policy = { ...MATCH_POLICY, usesOwnedCards: kind === "official" };
  return openArranged(store, { ...options, policy, channelId, rulesetHash, matchId: match.id }, seated, heading);
}

/** Gives an open match its channel, with its next lobby or the table that it has. Each player is told where. */
export function seatMatch(store: TableStore, contest: Contest, match: Match, channelId: string): void {
  store.transaction(() => {
    store.matches.update(match.id, { channelId });
    const live = match.games.find(isLiveGame);
    const old = live && store.tables.get(live.tableId);
    const table = old
      ? store.tables.update(old.id, { channelId, boardMessageId: null, ...(!old.paused && freshDeadline(store, old)) })
      : openGame(store, contest, match, channelId);
    if (old) showAgain(store, table);
    for (const entrant of match.players.map(contest.entrant)) {
      const opponent = match.players.map(contest.entrant).find((other) => other !== entrant)?.name;
      const values = { title: contest.championship.name, round: match.round, opponent, channelId };
      const isLobby = table.status === "lobby";
      tellEntrant(store, contest.championship, entrant, {
        text: [
          phrase(`championship.dm.${isLobby ? "game" : "moved"}`, {
            ...values,
            at: unixSeconds(table.deadline ?? 0),
          }),
        ],
        buttons: isLobby ? [readyButton(table)] : [],
      });
    }
  });
}

/** Its thread is deleted, shut to the bot, or taken by another table, so it needs another place. */
export function displace(store: TableStore, { championship }: Contest, match: Match): void {
  if (!isOpen(match) || match.channelId === null || match.channelId === championship.channelId) return;
  store.matches.update(match.id, { channelId: null, starterId: null, displaced: match.displaced + 1 });
  oweUpdate(store, championship);
}
