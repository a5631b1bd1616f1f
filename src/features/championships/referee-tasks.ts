import { unixSeconds } from "../../lib/text/amounts.ts";
import { type Phrase, phrase } from "../../lib/text/phrase.ts";
import type { OwedButton } from "../../store/schema/outbox.ts";
import type { RefereeTask } from "../../tables/hooks.ts";
import type { TableStore } from "../../tables/store.ts";
import { type Contest, contestOf, type Match, namesIn, resultsInDoubt } from "./contest.ts";
import { championshipControls, tagOf } from "./controls.ts";
import { isOpen } from "./rules/draw.ts";

/** A pot that is held for an inquiry waits for that one's ruling, and for no confirming. */
export function stepAwaitedBy(contest: Contest): "resume" | "confirm" | undefined {
  const { isSuspended, pot } = contest.championship;
  if (isSuspended) return "resume";
  return pot === "held" && resultsInDoubt(contest).length === 0 ? "confirm" : undefined;
}

function taskIn({ championship, matches }: Contest, key: string, what: Phrase, buttons: OwedButton[]): RefereeTask {
  const { id, name, number, channelId } = championship;
  return {
    key: `championship:${id}:${key}`,
    text: phrase("championship.board.awaitsReferee", { name, number, channelId, what }),
    buttons,
    channelId,
    // No entrant may referee any of its tables, so naming one keeps them from being called.
    tableId: matches.flatMap(({ games }) => games).at(-1)?.tableId,
  };
}

function stepTask(contest: Contest, step: "resume" | "confirm"): RefereeTask {
  const { championship } = contest;
  const what =
    step === "confirm" && championship.deadline !== null
      ? phrase("championship.task.confirmBy", { at: unixSeconds(championship.deadline) })
      : phrase(`championship.task.${step}`);
  const id = championshipControls.waitingStep.id(tagOf(championship));
  return taskIn(contest, step, what, [{ id, label: phrase(`championship.button.${step}`) }]);
}

function matchTask(contest: Contest, match: Match): RefereeTask {
  const button = (label: Phrase, winnerId?: number): OwedButton => ({
    id: championshipControls.nameWinner.id(tagOf(contest.championship), match.id, winnerId),
    label,
  });
  const what = phrase("championship.task.match", { round: match.round, names: namesIn(contest, match) });
  return taskIn(contest, `match:${match.id}`, what, [
    ...match.players.map((id) => button(phrase("championship.task.wins", { name: contest.entrant(id).name }), id)),
    button(phrase("championship.task.bothLose")),
  ]);
}

/** Championships to resume, held pots, and the matches that a correction has left open after the end. */
export function refereeTasksOn(store: TableStore, guildId: string): RefereeTask[] {
  return store.championships.awaitingReferee(guildId).flatMap(({ id, status }) => {
    const contest = contestOf(store, id);
    const step = stepAwaitedBy(contest);
    const undecided = status === "finished" ? contest.matches.filter(isOpen) : [];
    return [...(step ? [stepTask(contest, step)] : []), ...undecided.map((match) => matchTask(contest, match))];
  });
}
