import type { Seat } from "../../engine/rules.ts";
import { at } from "../../lib/lists.ts";
import { byShowdownRank } from "./outcome.ts";
import type { Play } from "./play.ts";
import { FORTY } from "./ruleset.ts";
import { freshPlayers, type Result } from "./state.ts";
import { bestTeam, matchResult, scoreCall, teammatesOf, teamOf } from "./teams.ts";
import { shownHand, totalAt } from "./total.ts";

export const IDLE_ACTIONS_PER_SEAT = 20;

const inTeams = (play: Play): boolean => play.state.setup.teams.length > 0;

export function deal(play: Play): void {
  const { state } = play;
  const { first } = state.setup;
  const seats = state.players.length;
  if (state.deal > 0) state.starter = (state.starter + 1) % seats;
  else state.starter = first === "roll" ? play.roll(0, seats, "kezdés") - 1 : first;
  state.players = freshPlayers(state.setup);
  state.deal += 1;
  state.phase = "play";
  state.idleActions = 0;
  state.lastActor = state.starter;
  play.announce({ type: "dealt", deal: state.deal, starter: state.starter });
  for (const seat of play.from(0)) play.draw(seat, 2, "osztás");
  beginTurn(play, state.starter);
}

function beginTurn({ state }: Play, seat: Seat): void {
  state.turn = seat;
  state.actionsLeft = 1;
  state.tookBack = false;
}

/** Ends the deal if it is over, or hands the turn on if it is used up. */
export function moveOn(play: Play): void {
  const { state } = play;
  if (state.players.every(({ passed, resigned }) => passed || resigned)) showdown(play, false);
  else if (state.idleActions >= IDLE_ACTIONS_PER_SEAT * state.players.length) showdown(play, true);
  else if (state.actionsLeft === 0) beginTurn(play, nextToAct(play));
}

function nextToAct(play: Play): Seat {
  const seats = play.state.players.length;
  for (let seat = (play.state.turn + 1) % seats; ; seat = (seat + 1) % seats) {
    const player = play.player(seat);
    if (player.resigned) continue;
    if (player.jailed > 0) {
      player.jailed -= 1;
      play.announce({ type: "missedTurn", seat });
    } else if (!player.passed) return seat;
  }
}

function showdown(play: Play, stalled: boolean): void {
  const hands = play.from(0).map((seat) => shownHand(play.catalogue, play.state, seat));
  play.announce({ type: "showdown", hands, stalled });
  const best = at(hands.toSorted(byShowdownRank), 0);
  const leaders = hands.filter((hand) => byShowdownRank(hand, best) === 0).map(({ seat }) => seat);
  const ending = stalled ? "stalled" : "showdown";
  endDeal(play, leaders.length === 1 ? { ending, winners: leaders, tied: [] } : { ending, winners: [], tied: leaders });
}

export function callForty(play: Play, seat: Seat, named: Seat[]): void {
  const { state } = play;
  const { teams } = state.setup;
  const { points, shown } = scoreCall(
    seat,
    named,
    teammatesOf(teams, seat),
    (who) => totalAt(play.catalogue, state, who) === FORTY,
  );
  const hands = shown.map((who) => shownHand(play.catalogue, state, who));
  play.announce({ type: "called", seat, with: named, hands, points: inTeams(play) ? points : null });
  state.scores = state.scores.map((score, team) => (team === teamOf(teams, seat) ? score + points : score));
  endDeal(play, { ending: "forty", winners: [seat], tied: [] });
}

export function resign(play: Play, seat: Seat): void {
  const { state } = play;
  play.player(seat).resigned = true;
  state.leaving = state.leaving.filter((other) => other !== seat);
  play.announce({ type: "resigned", seat });
  const remaining = play.from(0);
  if (inTeams(play)) endGame(play, bestTeam(state, "teamResigned", teamOf(state.setup.teams, seat)));
  else if (remaining.length === 1) endGame(play, { ending: "lastLeft", winners: remaining, tied: [] });
  else {
    if (state.turn === seat) state.actionsLeft = 0;
    moveOn(play);
  }
}

/** `soloResult` counts outside team play, where a game is one deal. */
function endDeal(play: Play, soloResult: Result): void {
  const result = inTeams(play) ? matchResult(play.state) : soloResult;
  if (result) endGame(play, result);
  else play.state.phase = "dealDue";
}

function endGame(play: Play, result: Result): void {
  play.state.phase = "over";
  play.state.result = result;
  play.announce({ type: "ended", result });
}
