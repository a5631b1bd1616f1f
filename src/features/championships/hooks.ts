import { phrase, Refusal } from "../../lib/text/phrase.ts";
import { HOLD_DAYS } from "../../tables/failing-channel.ts";
import type { EndCause, TableHooks, Undoing } from "../../tables/hooks.ts";
import { callReferees } from "../../tables/hooks.ts";
import type { Table } from "../../tables/schema.ts";
import { sameData } from "../../tables/state.ts";
import type { TableStore } from "../../tables/store.ts";
import { type Contest, contestOf, entrantOf, isLive, type Match, namesIn, resultsInDoubt } from "./contest.ts";
import { correctMatch, reopenMatch } from "./corrections.ts";
import { payHeldPot, undecidedLines } from "./ending.ts";
import { lostAtStandstill, matchAt, playerNamed } from "./games.ts";
import { oweUpdate } from "./notices.ts";
import { debtLines, prizePaidTo } from "./pot.ts";
import { advance, decide, holdDecksOrDrop, loseByAbsence } from "./progress.ts";
import { refereeTasksOn } from "./referee-tasks.ts";
import { rivalriesAmongEntrants } from "./rivalries.ts";
import { isOpen } from "./rules/draw.ts";
import { engagementOfDeck } from "./signup.ts";
import { championshipTimer, suspendAfterRestore } from "./timer.ts";

function winnerByPlay({ championship }: Contest, { players, gameWinners }: Match): number | undefined {
  return players.find((id) => 2 * gameWinners.filter((winner) => winner === id).length > championship.bestOf);
}

/** A match may be waiting for the channel that this table has left. */
function noteFreeChannel(store: TableStore, { channelId }: Table): void {
  const waiting = store.championships.runningIn(channelId);
  if (waiting) oweUpdate(store, waiting);
}

function gameEnded(store: TableStore, table: Table): void {
  noteFreeChannel(store, table);
  const found = matchAt(store, table);
  if (!found) return;
  const { contest, match } = found;
  const winnerId = winnerByPlay(contest, match);
  if (winnerId !== undefined) decide(store, contest, match, { winnerId, by: "play" });
  advance(store, contest.championship.id);
}

/** A game that is lost in any other way than by absence is played again. */
function gameLost(store: TableStore, table: Table, cause: EndCause): Undoing | undefined {
  noteFreeChannel(store, table);
  const found = lostAtStandstill(store, table, cause) ? undefined : matchAt(store, table);
  if (!found) return undefined;
  const { contest, match } = found;
  if (!isOpen(match)) return table.verdict === null ? undefined : decidedGameVoided(store, contest, match);
  if (cause === "absence") {
    const away = store.tables.seats(table.id).filter(({ userId, ready }) => (table.setup ? userId !== null : !ready));
    const absent = away.flatMap(({ name }) => playerNamed(contest, match, name)?.id ?? []);
    loseByAbsence(store, contest, match, absent);
  }
  advance(store, contest.championship.id);
  return undefined;
}

/** A correction: the match is open again, unless its winner has enough games without this one. */
function decidedGameVoided(store: TableStore, contest: Contest, match: Match): Undoing {
  const { id } = contest.championship;
  store.championships.update(id, { lastDropId: null });
  const isUndone = match.by === "play" && winnerByPlay(contest, match) === undefined;
  if (isUndone) correctMatch(store, contest, match, () => reopenMatch(store, match));
  else advance(store, id);
  const after = contestOf(store, id);
  const left = isLive(after.championship) ? [] : [...undecidedLines(after), ...debtLines(after)];
  return { forTable: [], forReferee: left };
}

/** Pairs what has waited, or pays a pot that fell due meanwhile. */
function goOnAfterInquiry(store: TableStore, table: Table): void {
  const contest = matchAt(store, table)?.contest;
  if (!contest) return;
  const { championship } = contest;
  const isDue = championship.pot === "held" && (championship.deadline ?? Infinity) <= store.now();
  if (isLive(championship)) advance(store, championship.id);
  else if (isDue && resultsInDoubt(contest).length === 0) payHeldPot(store, contest);
  else {
    oweUpdate(store, championship);
    if (championship.pot === "held") callReferees(store, championship.guildId);
  }
}

/** Its channel may be gone, so those who run the championship hear by DM, and every referee in the log. */
function tellRefereesOfStop(store: TableStore, table: Table): void {
  const found = matchAt(store, table);
  const { id: tableId, guildId, number } = table;
  if (!found || store.log.interventions(guildId, { tableId, action: "stopped" }, 1).length > 0) return;
  const { name: title, announcerId, refereeId } = found.contest.championship;
  store.log.addIntervention({ guildId, refereeId: "", action: "stopped", tableId, reason: "", at: store.now() });
  const values = {
    title,
    names: namesIn(found.contest, found.match),
    table: number,
    number: found.contest.championship.number,
    days: HOLD_DAYS,
  };
  const text = [phrase("championship.dm.clockStopped", values)];
  for (const userId of new Set([announcerId, refereeId]))
    if (userId !== null) store.outbox.owe({ type: "post", guildId, to: { userId }, text, isUrgent: true });
}

/** Someone whom a correction brought back may have had their deck at this table. */
function followDecksFrom(store: TableStore, table: Table): void {
  const seated = table.policy.hasStakes ? store.tables.seats(table.id) : [];
  const entries = seated.flatMap(({ characterId }) =>
    characterId === null ? [] : store.entries.ofCharacter(characterId),
  );
  for (const { guildId, contest: number } of entries) {
    const entered = store.championships.byNumber(guildId, number);
    if (entered) holdDecksOrDrop(store, contestOf(store, entered.id));
  }
}

export function championshipHooks(store: TableStore): TableHooks {
  return {
    conflictOf({ userId }, table) {
      const contest = matchAt(store, table)?.contest;
      const plays = contest && entrantOf(contest, userId);
      return plays ? phrase("championship.refuse.refereePlays") : undefined;
    },
    seriesOf(table, userId) {
      const contest = matchAt(store, table)?.contest;
      const own = contest && entrantOf(contest, userId);
      const matches = own && contest.matches.filter(({ players }) => players.includes(own.id));
      return matches?.flatMap(({ games }) => games.map(({ tableId }) => tableId));
    },
    rivalriesOn: (guildId) => rivalriesAmongEntrants(store, guildId),
    engagementOf(characterId) {
      const entered = store.championships
        .allLive()
        .find(({ id }) => store.entrants.of(id).some((entrant) => entrant.characterId === characterId));
      return entered && phrase("championship.refuse.characterEntered", { number: entered.number });
    },
    engagementOfDeck: (keptId) => engagementOfDeck(store, keptId),
    checkEntrant(table, { userId, deck }) {
      const contest = matchAt(store, table)?.contest;
      const entrant = contest && userId !== null ? entrantOf(contest, userId) : undefined;
      if (!entrant) return;
      const given = [deck?.order, deck?.ranks].map((names) => names?.toSorted());
      if (!sameData(given, [entrant.cards.toSorted(), entrant.ranks.toSorted()]))
        throw new Refusal("championship.refuse.deckLocked");
    },
    onAllReady(lobby) {
      const found = lobby.policy.usesOwnedCards ? matchAt(store, lobby) : undefined;
      if (found) holdDecksOrDrop(store, found.contest);
    },
    onCopiesReleased: (table) => followDecksFrom(store, table),
    onAwaitingReferee: (table) => noteFreeChannel(store, table),
    onFinish: (table) => gameEnded(store, table),
    onVoid: (table, cause) => gameLost(store, table, cause),
    onClockStopped: (table) => tellRefereesOfStop(store, table),
    onInquiryOpened(table) {
      const contest = matchAt(store, table)?.contest;
      if (contest) oweUpdate(store, contest.championship);
    },
    onInquiryClosed: (table) => goOnAfterInquiry(store, table),
    goldWonThrough(table, characterId) {
      const contest = matchAt(store, table)?.contest;
      // A prize is counted once, however many of the results are in doubt.
      return contest && resultsInDoubt(contest)[0]?.tableId === table.id ? prizePaidTo(store, contest, characterId) : 0;
    },
    refereeTasks: (guildId) => refereeTasksOn(store, guildId),
    onRestore: () => suspendAfterRestore(store),
    timers: [championshipTimer(store)],
  };
}
