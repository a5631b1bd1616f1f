import type { EndCause, TableHooks } from "../../tables/hooks.ts";
import type { Table } from "../../tables/schema.ts";
import { sameData } from "../../tables/state.ts";
import { phrase, Refusal } from "../../text/phrase.ts";
import { type Contest, entrantOf, isLive, type Match } from "./contest.ts";
import { prepareCorrection } from "./desk.ts";
import { matchAt, playerNamed } from "./games.ts";
import { oweUpdate } from "./notices.ts";
import { advance, decide, loseByAbsence } from "./progress.ts";
import { rivalriesAmongEntrants } from "./rivalries.ts";
import { isOpen } from "./rules/draw.ts";
import type { ChampionshipStore } from "./store.ts";

function winnerByPlay({ championship }: Contest, { players, gameWinners }: Match): number | undefined {
  return players.find((id) => 2 * gameWinners.filter((winner) => winner === id).length > championship.bestOf);
}

/** A match may be waiting for the channel that this table has left. */
function noteFreeChannel(store: ChampionshipStore, { channelId }: Table): void {
  const waiting = store.championships.runningIn(channelId);
  if (waiting) oweUpdate(store, waiting);
}

function gameEnded(store: ChampionshipStore, table: Table): void {
  noteFreeChannel(store, table);
  const found = matchAt(store, table);
  if (!found) return;
  const { contest, match } = found;
  const winnerId = winnerByPlay(contest, match);
  if (winnerId !== undefined) decide(store, contest, match, { winnerId, by: "play" });
  advance(store, contest.championship.id);
}

/** A game that is lost in any other way than by absence is played again. */
function gameLost(store: ChampionshipStore, table: Table, cause: EndCause): undefined {
  noteFreeChannel(store, table);
  const found = matchAt(store, table);
  if (!found || found.contest.championship.status === "cancelled") return;
  const { contest, match } = found;
  const { id } = contest.championship;
  const hadFinished = table.verdict !== null;
  if (!isOpen(match) && !hadFinished) return;
  if (!isOpen(match)) {
    const isUndone = match.by === "play" && winnerByPlay(contest, match) === undefined;
    if (isUndone || contest.championship.status === "finished") prepareCorrection(store, contest, match);
    if (isUndone) store.matches.update(match.id, { by: null, winnerId: null });
  } else if (cause === "absence") {
    const away = store.tables.seats(table.id).filter(({ userId, ready }) => (table.setup ? userId !== null : !ready));
    loseByAbsence(
      store,
      contest,
      match,
      away.flatMap(({ name }) => playerNamed(contest, match, name)?.id ?? []),
    );
  }
  advance(store, id);
}

export function championshipHooks(store: ChampionshipStore): TableHooks {
  return {
    conflictOf({ userId }, table) {
      const contest = matchAt(store, table)?.contest;
      const plays = contest && isLive(contest.championship) && entrantOf(contest, userId);
      return plays ? phrase("championship.refuse.refereePlays") : undefined;
    },
    rivalriesOn: (guildId) => rivalriesAmongEntrants(store, guildId),
    engagementOf(characterId) {
      const entered = store.championships
        .allLive()
        .find(({ id }) => store.entrants.of(id).some((entrant) => entrant.characterId === characterId));
      return entered && phrase("championship.refuse.characterEntered", { number: entered.number });
    },
    checkEntrant(table, { userId, deck }) {
      const contest = matchAt(store, table)?.contest;
      const entrant = contest && userId !== null ? entrantOf(contest, userId) : undefined;
      if (!entrant) return;
      const given = [deck?.order, deck?.ranks].map((names) => names?.toSorted());
      if (!sameData(given, [entrant.cards.toSorted(), entrant.ranks.toSorted()]))
        throw new Refusal("championship.refuse.deckLocked");
    },
    onAwaitingReferee: (table) => noteFreeChannel(store, table),
    onFinish: (table) => gameEnded(store, table),
    onVoid: (table, cause) => gameLost(store, table, cause),
    onRestore() {
      for (const championship of store.championships.allLive())
        oweUpdate(store, store.championships.update(championship.id, { boardStage: "" }));
    },
  };
}
