import type { Request } from "../../../discord/interactions/request.ts";
import { lines, small } from "../../../discord/messages/markdown.ts";
import type { Message } from "../../../discord/messages/message.ts";
import { listOf } from "../../../games/negyvenes/discord/card-text.ts";
import { rateOf } from "../../../simulation/statistics.ts";
import { bringing, NO_GAMES, type Score } from "../../../simulation/strength.ts";
import { trialJob } from "../academy.ts";
import { draftMark, type Finished, trialMark } from "../drafts.ts";
import type { Draft } from "../schema.ts";
import { draftControls } from "./controls.ts";
import { draftMessage, finishedCard, finishedFor } from "./draft-message.ts";
import { draftOf } from "./open-draft.ts";

/** The longer trial makes four times the games, which halves the margin. */
const SECONDS = { first: 10, more: 30 };
/** Between two steps the referee sees progress, and other people's jobs get their turn. */
const STEP_SECONDS = 2;
const BAR_LENGTH = 5;

function scoreLines({ t }: Request, { entry, ruleset }: Finished, { games, decided, won }: Score): string {
  const { share } = rateOf(won, decided);
  if (!share) return t("academy.preview.undecided", { games });
  const percent = (part: number): number => Math.round(100 * part);
  const { value, low, high } = share;
  return lines(
    t("academy.preview.strength", { rate: percent(value), low: percent(low), high: percent(high) }),
    t("academy.preview.margin", { games, margin: Math.max(1, percent((high - low) / 2)) }),
    low < 0.5 && high > 0.5 && t("academy.preview.maybeEven"),
    small(t("academy.preview.method", { brings: listOf(bringing(ruleset, [entry.name])) })),
  );
}

/** The finished card with its score, if it was tried, and the button that issues just this. */
function previewMessage(request: Request, draft: Draft, finished: Finished, score?: Score): Message {
  const { t } = request;
  const { kind } = draft;
  const remark = score ? scoreLines(request, finished, score) : t("academy.preview.untried");
  const trying = score
    ? {
        id: draftControls.draftTryMore.id(kind, trialMark(finished), score.games, score.decided, score.won),
        label: t("academy.button.draftTryMore", { seconds: SECONDS.more }),
      }
    : { id: draftControls.draftPreview.id(kind), label: t("academy.button.draftPreview") };
  return {
    ...finishedCard(request, finished, lines(remark, small(t("academy.preview.final")))),
    rows: [
      [
        { id: draftControls.draftIssue.id(kind, draftMark(draft)), label: t("academy.button.issue"), style: "good" },
        trying,
        { id: draftControls.draft.id(kind), label: t("table.button.back") },
      ],
    ],
  };
}

export function showUntried(request: Request, kind: Draft["kind"]): Promise<void> {
  const draft = draftOf(request, kind);
  const finished = finishedFor(request, draft);
  return request.show("problems" in finished ? draftMessage(request, draft) : previewMessage(request, draft, finished));
}

/** Fills the place of the answer to come. The trial goes on if Discord does not take it. */
async function showProgress(request: Request, secondsLeft: number, seconds: number, { games }: Score): Promise<void> {
  const { api, log } = request.app;
  const filled = Math.round((BAR_LENGTH * (seconds - secondsLeft)) / seconds);
  const bar = "▰".repeat(filled).padEnd(BAR_LENGTH, "▱");
  const text = request.t("academy.preview.progress", { bar, games, seconds: secondsLeft });
  await api
    .editAnswer(request.interaction, api.payloads.withoutPicture({ text }))
    .catch((error: unknown) => log.debug({ error }, "a trial's progress was not shown"));
}

/** Tries the draft, or goes on with an `earlier` trial. Games that were played under other rules are not counted. */
export async function tryOut(
  request: Request,
  kind: Draft["kind"],
  earlier?: { mark: string; score: Score },
): Promise<void> {
  const draft = draftOf(request, kind);
  const finished = finishedFor(request, draft);
  if ("problems" in finished) return request.show(draftMessage(request, draft));
  const seconds = earlier ? SECONDS.more : SECONDS.first;
  const trial = { ruleset: finished.ruleset, name: finished.entry.name, ms: STEP_SECONDS * 1000 };
  let score = earlier?.mark === trialMark(finished) ? earlier.score : NO_GAMES;
  await request.deferHeavy();
  for (let secondsLeft = seconds; secondsLeft > 0; secondsLeft -= STEP_SECONDS) {
    const shown = showProgress(request, secondsLeft, seconds, score);
    // Were the progress still on its way, it could land on the result or on a refusal.
    score = await request.offload(trialJob, { ...trial, before: score }).finally(() => request.waitFor(shown));
    const now = draftOf(request, kind);
    if (draftMark(now) !== draftMark(draft))
      return request.reply(draftMessage(request, now, request.t("academy.preview.stopped")));
  }
  await request.reply(previewMessage(request, draft, finished, score));
}
