import type { Suggest } from "../../../discord/interactions/options.ts";
import type { Request } from "../../../discord/interactions/request.ts";
import { longMessage } from "../../../discord/messages/long-message.ts";
import { lines, markdownOf } from "../../../discord/messages/markdown.ts";
import type { Message } from "../../../discord/messages/message.ts";
import { Refusal } from "../../../lib/text/phrase.ts";
import { languageOf } from "../../../lib/text/translate.ts";
import { deckOption } from "../../decks/discord/deck-menu.ts";
import { deckName, NOT_KEPT } from "../../decks/kept.ts";
import { isLookAt, lookWarning } from "../../registry/looks.ts";
import { enteredDeck } from "../belongings.ts";
import { type Contest, contestOf, entrantOf, type Match } from "../contest.ts";
import { championshipControls, tagOf } from "../controls.ts";
import { looksInSignup } from "../rivalries.ts";
import { isOpen } from "../rules/draw.ts";
import type { Championship, Entrant } from "../schema.ts";
import { chooseEntryDeck, enter, enteredAlready, entryChoices, obstacleOf, withdraw } from "../signup.ts";
import { championshipInFull } from "./messages.ts";
import { droppingOut, waitingStep } from "./rulings.ts";
import { wordingJob } from "./wording-job.ts";

function championshipHere({ store, channelId }: Request): Championship | undefined {
  const own = store.championships.lastIn(channelId);
  const match = store.matches.lastIn(channelId);
  return own ?? (match && store.championships.get(match.championshipId));
}

/** The one with this number, or else that of this channel or this match's thread. */
export function contestHere(request: Request, number?: number): Contest {
  const { store, guildId } = request;
  const found = number === undefined ? championshipHere(request) : store.championships.byNumber(guildId, number);
  if (!found) throw new Refusal(`championship.refuse.${number === undefined ? "noneHere" : "noSuch"}`, { number });
  return contestOf(store, found.id);
}

export function contestTagged({ store, guildId }: Request, tag: string): Contest {
  const found = store.championships.find(Number(tag.slice(1)));
  if (found?.guildId !== guildId) throw new Refusal("table.refuse.unknownControl");
  return contestOf(store, found.id);
}

export const suggestEntrants: Suggest = (request, other) => {
  const found =
    request.store.championships.byNumber(request.guildId, Number(other("number")) || 0) ?? championshipHere(request);
  return (found ? request.store.entrants.of(found.id) : []).map(({ name }) => ({ name, value: name }));
};

/** With no round: the match of this thread, or else their open one, or else their last. */
export function matchOf({ channelId }: Request, contest: Contest, entrant: Entrant, round?: number): Match {
  const theirs = contest.matches.filter(({ players }) => players.length === 2 && players.includes(entrant.id));
  const isInThread =
    contest.championship.channelId !== channelId && contest.matches.some((match) => match.channelId === channelId);
  const found =
    round !== undefined
      ? theirs.find((match) => match.round === round)
      : isInThread
        ? theirs.find((match) => match.channelId === channelId)
        : (theirs.findLast(isOpen) ?? theirs.at(-1));
  if (!found) throw new Refusal("championship.refuse.noMatch", { name: entrant.name });
  return found;
}

/** The name of the deck that the asker has entered with, and a menu of the others, if they have a reason to change it. */
function entryDeckChoice(
  request: Request,
  championship: Championship,
  entrant: Entrant,
): Pick<Message, "text" | "rows"> {
  const { store, t, userId } = request;
  const choices = entryChoices(store, championship, entrant, userId);
  const entered = enteredDeck(store, championship.guildId, userId, entrant);
  const isWorthOffering = ({ deck }: (typeof choices)[number]): boolean =>
    deck.id !== entered.id && (deck.id !== NOT_KEPT || obstacleOf(store, championship, entrant) !== undefined);
  const text = choices.length > 0 ? request.say("deck.seat.deck", { name: deckName(t, entered) }) : undefined;
  if (!choices.some(isWorthOffering)) return { text };
  const options = choices.map(({ deck, reasons }) => deckOption(store, t, deck, deck.id === entered.id, reasons));
  return {
    text,
    rows: [
      { id: championshipControls.entryDeck.id(tagOf(championship)), placeholder: t("deck.seat.whichDeck"), options },
    ],
  };
}

function entryMessage(request: Request, championship: Championship, entrant: Entrant, isNew: boolean): Message {
  const obstacle = obstacleOf(request.store, championship, entrant);
  const looks = looksInSignup(request.store, contestOf(request.store, championship.id));
  const choice = entryDeckChoice(request, championship, entrant);
  return {
    text: lines(
      request.say("championship.done.entered", { name: entrant.name }),
      isNew && championship.fee > 0 && request.say("championship.done.paid", { fee: championship.fee }),
      choice.text,
      championship.kind !== "base" && request.t("championship.done.deck"),
      obstacle && request.say("championship.done.unfit", { obstacle }),
      ...looks.filter((look) => isLookAt(look, request.userId)).map((look) => markdownOf(request.t, lookWarning(look))),
    ),
    rows: choice.rows,
  };
}

/** Until the start, a second press leads back to the choice of a deck. */
export function signUp(request: Request, contest: Contest): Promise<void> {
  const { store, t } = request;
  const { championship } = contest;
  const earlier = championship.status === "signup" ? entrantOf(contest, request.userId) : undefined;
  if (!earlier)
    return request.reply(entryMessage(request, championship, enter(store, championship.id, request.person), true));
  const { text, rows } = entryDeckChoice(request, championship, earlier);
  return request.reply({ text: lines(markdownOf(t, enteredAlready(store, championship, earlier)), text), rows });
}

export function changeEntryDeck(request: Request, contest: Contest): Promise<void> {
  const entrant = chooseEntryDeck(request.store, contest, request.userId, Number(request.value));
  return request.show(entryMessage(request, contest.championship, entrant, false));
}

/** After the start it asks first, since the fee and the open match are then lost. */
export function signOff(request: Request, contest: Contest): Promise<void> {
  const entrant = entrantOf(contest, request.userId);
  if (!entrant) throw new Refusal("championship.refuse.notEntered");
  if (contest.championship.status === "running") return droppingOut.ask(request, contest.championship.id);
  withdraw(request.store, contest, entrant);
  return request.reply({ text: request.t("championship.done.left") });
}

/** More than a message holds, or a Swiss with the usual rounds has. A longer file is worded in a worker. */
const MOST_LINES_AT_ONCE = 750;

export async function showInFull(request: Request, contest: Contest): Promise<void> {
  const { t } = request;
  const { lines: all, picture } = championshipInFull(request.store, contest, request.userId);
  const step = waitingStep(request, contest);
  const stem = `${t("championship.fileName")}-${contest.championship.number}`;
  const shown = longMessage(t, all.slice(0, MOST_LINES_AT_ONCE), stem);
  if (all.length > MOST_LINES_AT_ONCE)
    shown.files = [await request.offload(wordingJob, { language: languageOf(t), lines: all, stem })];
  await request.reply({ ...shown, picture, text: lines(shown.text, step && `\n${step.text}`), rows: step?.rows });
}
