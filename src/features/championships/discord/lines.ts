import { sealOf } from "../../../engine/dice.ts";
import { unixSeconds } from "../../../lib/text/amounts.ts";
import { type Phrase, phrase } from "../../../lib/text/phrase.ts";
import { waitedFor } from "../../../tables/asking.ts";
import type { TableStore } from "../../../tables/store.ts";
import { lookWarning } from "../../registry/looks.ts";
import { type Contest, isLive, isLiveGame, type Match, potOf, resultsInDoubt } from "../contest.ts";
import { undecidedLines } from "../ending.ts";
import { looksInSignup } from "../rivalries.ts";
import { bracketRounds } from "../rules/knockout.ts";
import { leagueRounds } from "../rules/rounds.ts";
import { standingsOf } from "../rules/standings.ts";

// All of it is public.

export function termsOf(contest: Contest): Phrase[] {
  const { format, kind, pace, bestOf, cut, fee, shares, status } = contest.championship;
  const terms = [
    phrase(`championship.format.${format}`),
    phrase(`championship.kind.${kind}`),
    phrase(`table.pace.${pace}`),
    ...(bestOf > 1 ? [phrase("championship.terms.bestOf", { wins: (bestOf + 1) / 2 })] : []),
    ...(cut === null ? [] : [phrase("championship.terms.cut", { cut })]),
  ];
  const money = { fee, pot: potOf(contest), shares: shares.map((share) => `${share}%`).join(", ") };
  return [
    phrase("championship.terms.all", { terms }),
    ...(status === "signup" && fee > 0 ? [phrase("championship.terms.fee", money)] : []),
    ...(status !== "cancelled" && fee + money.pot > 0 ? [phrase("championship.terms.pot", money)] : []),
  ];
}

const heldLine = (deadline: number | null): Phrase =>
  deadline === null
    ? phrase("championship.pot.heldForReferee")
    : phrase("championship.pot.held", { at: unixSeconds(deadline) });

const MOST_LOOKS_SHOWN = 6;

/** What it waits for besides its matches, and what those who sign up must know. */
export function statusLines(store: TableStore, contest: Contest): Phrase[] {
  const { isSuspended, pot, deadline, status } = contest.championship;
  const looks = looksInSignup(store, contest);
  const more = looks.length - MOST_LOOKS_SHOWN;
  const numbers = resultsInDoubt(contest).map(({ number }) => number);
  const waits = status === "running" ? "pairings" : pot === "held" ? "pot" : "standings";
  return [
    ...(isSuspended ? [phrase("championship.board.suspended")] : []),
    ...numbers.slice(0, 1).map((number) => phrase(`championship.inDoubt.${waits}`, { number })),
    ...(pot === "held" && numbers.length === 0 ? [heldLine(deadline)] : []),
    ...(status === "finished" ? undecidedLines(contest) : []),
    ...looks.slice(-MOST_LOOKS_SHOWN).map(lookWarning),
    ...(more > 0 ? [phrase("championship.board.moreLooks", { more })] : []),
  ];
}

export function sealLine({ championship }: Contest): Phrase {
  const { seed } = championship;
  if (isLive(championship)) return phrase("championship.board.seal", { seal: sealOf(seed) });
  return phrase("championship.board.seed", { seed });
}

export function roundName(contest: Contest, round: number, stages = bracketRounds(contest.matches)): Phrase {
  const slots = stages.find((stage) => stage.round === round)?.slots;
  if (slots === undefined) {
    const rounds = contest.format === "league" ? leagueRounds(contest.field.length) : contest.rounds;
    return phrase("championship.round.of", { round, rounds });
  }
  return phrase(
    `championship.round.${slots === 1 ? "final" : slots === 2 ? "semi" : slots === 4 ? "quarter" : "last"}`,
    { players: 2 * slots },
  );
}

function waitOf(store: TableStore, { games }: Match): Phrase {
  const live = games.find(isLiveGame);
  if (!live) return phrase("championship.match.soon");
  const table = store.tables.get(live.tableId);
  if (table.paused) return phrase("table.list.paused");
  const unready = store.tables.seats(table.id).flatMap(({ ready, name }) => (ready ? [] : name));
  const names = table.status === "lobby" ? unready.join(", ") : waitedFor(store, table);
  return phrase(`championship.match.${table.status === "lobby" ? "unready" : "waiting"}`, { names });
}

export function matchLine(store: TableStore, { entrant, championship }: Contest, match: Match): Phrase {
  const { players, by, winnerId, channelId, gameWinners } = match;
  const ordered = players.toSorted((a, b) => Number(b === winnerId) - Number(a === winnerId));
  const [one, other] = ordered.map((id) => entrant(id).name);
  const score = ordered.map((id) => gameWinners.filter((winner) => winner === id).length).join("–");
  if (by !== null) return phrase(`championship.match.${winnerId === null ? "bothLost" : by}`, { one, other, score });
  if (championship.status !== "running" || championship.isSuspended)
    return phrase("championship.match.undecided", { one, other });
  if (channelId === null) return phrase("championship.match.unplaced", { one, other });
  return phrase("championship.match.open", { one, other, channelId, wait: waitOf(store, match) });
}

export function standingLines(contest: Contest): Phrase[] {
  return standingsOf(contest).map(({ id, place, points, opponentsRate, games, isDropped, isDisqualified }) => {
    const { name, prize } = contest.entrant(id);
    const score = { points, rate: (100 * opponentsRate).toFixed(1), games: games > 0 ? `+${games}` : games };
    const notes = [
      ...(contest.format === "knockout" ? [] : [phrase("championship.standing.points", score)]),
      ...(prize > 0 ? [phrase("championship.standing.prize", { prize })] : []),
      ...(isDropped ? [phrase(`championship.standing.${isDisqualified ? "disqualified" : "dropped"}`)] : []),
    ];
    return phrase(`championship.standing.${notes.length > 0 ? "row" : "bare"}`, { place, name, notes });
  });
}
