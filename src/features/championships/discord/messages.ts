import type { Button } from "../../../discord/messages/components.ts";
import { fitLines, markdownOf } from "../../../discord/messages/markdown.ts";
import { MAX_BOX_TEXT, type Message } from "../../../discord/messages/message.ts";
import { type Phrase, phrase } from "../../../lib/text/phrase.ts";
import type { Translate } from "../../../lib/text/translate.ts";
import type { TableStore } from "../../../tables/store.ts";
import { type Contest, entrantOf } from "../contest.ts";
import { championshipControls, tagOf } from "../controls.ts";
import { byRound, isOpen, lastRound } from "../rules/draw.ts";
import { bracketRounds } from "../rules/knockout.ts";
import { roomIn } from "../signup.ts";
import { matchLine, roundName, sealLine, standingLines, statusLines, termsOf } from "./lines.ts";
import { pictureOf } from "./picture.ts";

const ON_THE_BOARD = { matches: 10, standings: 8, names: 40 };

function firstOf<Item>(all: readonly Item[], most: number, lineOf: (item: Item) => Phrase): Phrase[] {
  const more = all.length - most;
  return [...all.slice(0, most).map(lineOf), ...(more > 0 ? [phrase("championship.board.more", { more })] : [])];
}

const heading = (what: Phrase): Phrase => phrase("championship.board.heading", { what });

const titleOf = ({ championship: { name, number } }: Contest): Phrase =>
  phrase("championship.board.title", { name, number });

function signupLines({ championship, field }: Contest, most: number): Phrase[] {
  const more = field.length - most;
  const names = field
    .slice(0, most)
    .map(({ name }) => name)
    .join(", ");
  return [
    heading(phrase("championship.board.entrants", { entrants: field.length, most: roomIn(championship) })),
    ...(names ? [phrase("championship.board.names", { names })] : []),
    ...(more > 0 ? [phrase("championship.board.more", { more })] : []),
  ];
}

function boardLines(store: TableStore, contest: Contest): Phrase[] {
  const { championship, matches } = contest;
  if (championship.status === "cancelled") return [phrase("championship.notice.cancelled")];
  if (championship.status === "signup")
    return [...signupLines(contest, ON_THE_BOARD.names), phrase("championship.board.how")];
  const isOver = championship.status === "finished";
  const round = lastRound(matches);
  const current = matches.filter((match) => isOpen(match) || match.round === round);
  current.sort((a, b) => Number(isOpen(b)) - Number(isOpen(a)));
  return [
    heading(roundName(contest, round)),
    ...firstOf(current, ON_THE_BOARD.matches, (match) => matchLine(store, contest, match)),
    heading(phrase(`championship.board.${isOver ? "final" : "standings"}`)),
    ...firstOf(standingLines(contest), ON_THE_BOARD.standings, (line) => line),
  ];
}

export function championshipBoard(store: TableStore, t: Translate, contest: Contest): Message {
  const { championship } = contest;
  const button = (route: "enter" | "withdraw" | "standings", style?: Button["style"]): Button => ({
    id: championshipControls[route].id(tagOf(championship)),
    label: t(`championship.button.${route}`),
    style,
  });
  const { picture, legend } = pictureOf(contest);
  const all = [...termsOf(contest), ...statusLines(store, contest), ...boardLines(store, contest), sealLine(contest)];
  return {
    text: markdownOf(t, titleOf(contest)),
    box: {
      text: fitLines(
        [...all, ...legend].map((line) => markdownOf(t, line)),
        MAX_BOX_TEXT,
      ),
    },
    picture,
    rows: [championship.status === "signup" ? [button("enter", "main"), button("withdraw")] : [button("standings")]],
  };
}

/** The whole of it, with the asker's own match first. */
export function championshipInFull(
  store: TableStore,
  contest: Contest,
  userId: string,
): Pick<Message, "picture"> & { lines: Phrase[] } {
  const { championship, matches } = contest;
  const own = entrantOf(contest, userId);
  const lineOf = (match: (typeof matches)[number]): Phrase => matchLine(store, contest, match);
  const stages = bracketRounds(matches);
  const rolls = championship.rolls.map((roll) => phrase("championship.board.roll", roll));
  const { picture, legend } = pictureOf(contest);
  const all = [
    titleOf(contest),
    ...termsOf(contest),
    ...statusLines(store, contest),
    ...matches.filter((match) => own && isOpen(match) && match.players.includes(own.id)).map(lineOf),
    ...legend,
    ...(championship.status === "cancelled" ? [phrase("championship.notice.cancelled")] : []),
    ...(matches.length === 0
      ? signupLines(contest, contest.field.length)
      : [heading(phrase("championship.board.standings")), ...standingLines(contest)]),
    ...(matches.length === 0 || contest.format === "knockout" ? [] : [phrase("championship.standing.legend")]),
    ...byRound(matches)
      .map((round, index) =>
        round.length > 0 ? [heading(roundName(contest, index + 1, stages)), ...round.map(lineOf)] : [],
      )
      .reverse()
      .flat(),
    sealLine(contest),
    ...(championship.status === "finished" ? [phrase("championship.board.rolls", { rolls })] : []),
  ];
  return { lines: all, picture };
}
