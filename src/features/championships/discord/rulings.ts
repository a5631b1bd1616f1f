import * as z from "zod";
import { confirmedStep, type Preview } from "../../../discord/interactions/confirmation.ts";
import type { Request } from "../../../discord/interactions/request.ts";
import type { Message } from "../../../discord/messages/message.ts";
import { answerVoid } from "../../../discord/table/desk.ts";
import { type Phrase, phrase, Refusal } from "../../../lib/text/phrase.ts";
import { type Order, voidGame } from "../../../tables/desk.ts";
import { MAX_REASON_LENGTH } from "../../../tables/person.ts";
import type { TableStore } from "../../../tables/store.ts";
import type { Match } from "../contest.ts";
import { type Contest, checkMayReferee, contestOf, entrantOf, isUntouched, namesIn, potOf } from "../contest.ts";
import { championshipControls, tagOf } from "../controls.ts";
import {
  cancelChampionship,
  checkFacesNoPayer,
  confirmPot,
  disqualify,
  outcomeLine,
  type Ruling,
  resumeChampionship,
  ruleOnMatch,
  undoDrop,
} from "../desk.ts";
import { awardsOf } from "../ending.ts";
import { matchAt } from "../games.ts";
import { dueTo } from "../pot.ts";
import { stepAwaitedBy } from "../referee-tasks.ts";
import { isOpen } from "../rules/draw.ts";
import type { Entrant } from "../schema.ts";
import { withdraw } from "../signup.ts";
import { consequencesOf, removedMatches } from "./consequences.ts";
import { matchLine } from "./lines.ts";

// The steps of a championship that first show what will follow, and act on a button.

const entrantId = z.number();
const ruling = z.intersection(
  z.object({ championshipId: z.number(), reason: z.string() }),
  z.discriminatedUnion("action", [
    z.object({ action: z.literal("result"), matchId: z.number(), winnerId: entrantId.nullable() }),
    z.object({ action: z.enum(["drop", "undo"]), entrantId }),
    z.object({ action: z.enum(["cancel", "confirm", "resume"]) }),
  ]),
);
type RulingArgs = z.infer<typeof ruling>;

function stillThere<Found>(found: Found | undefined): Found {
  if (found === undefined) throw new Refusal("table.confirm.spent");
  return found;
}

function forfeitLines(contest: Contest, { id }: Entrant): Phrase[] {
  return contest.matches
    .filter((match) => isOpen(match) && match.players.includes(id))
    .map((match) => phrase("championship.follows.forfeits", { round: match.round, names: namesIn(contest, match) }));
}

/** What is being asked for, and the step that does it. */
function rulingOf(store: TableStore, order: Ruling, args: RulingArgs): { heading: Phrase[]; run(): void } {
  const { contest } = order;
  const { name: title, status } = contest.championship;
  if (args.action === "result") {
    const match = stillThere(contest.matches.find(({ id }) => id === args.matchId));
    const winner = args.winnerId === null ? null : contest.entrant(args.winnerId);
    const heading = [outcomeLine("ask", contest, match, winner)];
    if (!isOpen(match)) heading.push(phrase("championship.ask.nowStands", { match: matchLine(store, contest, match) }));
    const stays = winner?.isDisqualified ? "staysDisqualified" : "staysDropped";
    if (winner?.isDropped) heading.push(phrase(`championship.ask.${stays}`, { name: winner.name }));
    return { heading, run: () => ruleOnMatch(store, order, match, winner) };
  }
  if ("entrantId" in args) {
    const entrant = stillThere(contest.field.find(({ id }) => id === args.entrantId));
    const { name } = entrant;
    if (args.action === "undo")
      return { heading: [phrase("championship.ask.undo", { name })], run: () => undoDrop(store, order, entrant) };
    const asked = phrase(`championship.ask.${status === "signup" ? "strikeOff" : "drop"}`, { name });
    return { heading: [asked, ...forfeitLines(contest, entrant)], run: () => disqualify(store, order, entrant) };
  }
  const run = { cancel: cancelChampionship, confirm: confirmPot, resume: resumeChampionship }[args.action];
  return { heading: [phrase(`championship.ask.${args.action}`, { title })], run: () => run(store, order) };
}

function previewRuling({ store, asker: referee }: Request, args: RulingArgs): Preview & { run(): void } {
  const contest = contestOf(store, args.championshipId);
  const { heading, run } = rulingOf(store, { referee, contest, reason: args.reason }, args);
  const lines = [...heading, ...consequencesOf(store, referee, contest, run)];
  return { lines, button: phrase(`championship.button.${args.action}`), run };
}

export const refereesRuling = confirmedStep({
  name: "championshipRuling",
  args: ruling,
  preview: previewRuling,
  carryOut(request, _, { run }) {
    run();
    return request.show({ text: request.t("table.desk.done") });
  },
});

/** For a referee, under `show`: Confirm for a held pot, or Resume after a restore. */
export function waitingStep(request: Request, contest: Contest): Message | undefined {
  const action = stepAwaitedBy(contest);
  if (!action || !request.isReferee || entrantOf(contest, request.userId)) return undefined;
  const args = { championshipId: contest.championship.id, reason: "–", action } as const;
  return refereesRuling.question(request, args, { ...previewRuling(request, args), otherwise: [] });
}

/** The same step, from the referees' desk. */
export function askWaitingStep(request: Request, contest: Contest): Promise<void> {
  const action = stillThere(stepAwaitedBy(contest));
  return refereesRuling.ask(request, { championshipId: contest.championship.id, reason: "–", action });
}

function checkUndecided({ asker }: Request, contest: Contest, matchId: number, winnerId?: number): void {
  checkMayReferee(contest, asker);
  const isTheirs = ({ players }: Match): boolean => winnerId === undefined || players.includes(winnerId);
  stillThere(contest.matches.find((match) => match.id === matchId && isOpen(match) && isTheirs(match)));
}

/** Asks why this entrant wins an undecided match. With no `winnerId`, both lose. */
export function showResultForm(request: Request, contest: Contest, matchId: number, winnerId?: number): Promise<void> {
  checkUndecided(request, contest, matchId, winnerId);
  return request.showForm({
    id: championshipControls.winnerNamed.id(tagOf(contest.championship), matchId, winnerId),
    title: request.t("championship.task.form"),
    fields: [{ label: request.t("championship.task.reason"), most: MAX_REASON_LENGTH }],
  });
}

export function askResult(request: Request, contest: Contest, matchId: number, winnerId?: number): Promise<void> {
  checkUndecided(request, contest, matchId, winnerId);
  const result = { action: "result", matchId, winnerId: winnerId ?? null } as const;
  return refereesRuling.ask(request, { championshipId: contest.championship.id, reason: request.value, ...result });
}

export const droppingOut = confirmedStep({
  name: "dropOut",
  args: z.number(),
  preview({ store, userId, asker }, championshipId) {
    const contest = contestOf(store, championshipId);
    const entrant = stillThere(entrantOf(contest, userId));
    const run = (): void => withdraw(store, contest, entrant);
    const mayWin = potOf(contest) > 0 && awardsOf(store, contest).some(({ id }) => id === entrant.id);
    return {
      lines: [
        phrase("championship.ask.leave"),
        ...(mayWin ? [phrase("championship.ask.keepsPrize")] : []),
        ...forfeitLines(contest, entrant),
        ...consequencesOf(store, asker, contest, run),
      ],
      button: phrase("championship.button.withdraw"),
      run,
    };
  },
  carryOut(request, _, { run }) {
    run();
    return request.show({ text: request.t("championship.done.dropped") });
  },
});

function voidMatchGame(store: TableStore, contest: Contest, order: Order): void {
  voidGame(store, order);
  checkFacesNoPayer(store, order.referee, contest);
}

/** Whether voiding a table would also undo matches that have been played on from it, or change anything of a pot. */
export function voidAsksFirst(store: TableStore, order: Order): boolean {
  const before = matchAt(store, store.tables.get(order.tableId))?.contest;
  if (!before) return false;
  const potIn = ({ championship, field }: Contest): string =>
    [championship.pot, ...field.map((entrant) => dueTo(championship, entrant))].join();
  return store.rehearse(() => {
    voidMatchGame(store, before, order);
    const after = contestOf(store, before.championship.id);
    return potIn(after) !== potIn(before) || !removedMatches(before, after).every(isUntouched);
  });
}

export function voidPreview(store: TableStore, order: Order): Preview {
  const table = store.tables.get(order.tableId);
  const { contest } = stillThere(matchAt(store, table));
  const follows = consequencesOf(store, order.referee, contest, () => voidMatchGame(store, contest, order));
  return {
    lines: [phrase("championship.ask.void", { number: table.number }), ...follows],
    button: phrase("championship.button.void"),
  };
}

export const voidingPlayedOn = confirmedStep({
  name: "voidPlayedOn",
  args: z.object({ tableId: z.number(), reason: z.string() }),
  preview: ({ store, asker: referee }, args) => voidPreview(store, { referee, ...args }),
  carryOut: (request, args) => answerVoid(request, { referee: request.asker, ...args }),
});
