import { stringify } from "csv-stringify/sync";
import { sealOf } from "../../engine/dice.ts";
import { defuse } from "../../lib/text/spreadsheet.ts";
import { type Contest, isLive, wasDealt } from "./contest.ts";
import { byRound } from "./rules/draw.ts";
import { standingsOf } from "./rules/standings.ts";

function standingRows(contest: Contest) {
  return standingsOf(contest).map(({ id, place, points, opponentsRate, ...standing }) => {
    const { name, prize } = contest.entrant(id);
    const { games: gameDifference, isDropped: dropped, isDisqualified: disqualified } = standing;
    return { place, name, points, opponentsRate, prize, gameDifference, dropped, disqualified };
  });
}

/** Nothing secret: no deck, and the seed and its rolls only after the end. */
export function exportJson(contest: Contest): string {
  const { championship, matches, entrant } = contest;
  const { name, number, format, status, kind, pace, bestOf, cut, fee, purse, shares, seed, rolls } = championship;
  const rounds = byRound(matches).map((round) => ({
    matches: round.map(({ players, channelId, games, winnerId, by }) => ({
      players: players.map((id) => entrant(id).name),
      channelId,
      games: games.filter((game) => wasDealt(game) || game.status === "lobby").map((game) => game.number),
      winner: winnerId === null ? null : entrant(winnerId).name,
      by,
    })),
  }));
  const terms = {
    number,
    kind,
    pace,
    bestOf,
    cut,
    fee,
    purse,
    shares,
    pot: championship.pot,
    suspended: championship.isSuspended,
  };
  const draw = { seal: sealOf(seed), ...(!isLive(championship) && { seed, rolls }) };
  return `${JSON.stringify({ name, format, status, ...terms, ...draw, rounds, standings: standingRows(contest) }, null, 1)}\n`;
}

export function exportStandingsCsv(contest: Contest): string {
  const rows = standingRows(contest).map((row) => ({ ...row, name: defuse(row.name), dropped: String(row.dropped) }));
  const columns = ["place", "name", "points", "opponentsRate", "prize", "gameDifference", "dropped"];
  return stringify(rows, { header: true, columns, quoted_match: /;/ });
}
