import { at, type Seat } from "../../../engine/rules.ts";
import type { Fault } from "../../../record/fault.ts";
import type { ReadSetup } from "../../../record/notation.ts";
import type { Sheet } from "../../../record/sheet.ts";
import { firstLines } from "../../../record/write.ts";
import { type Phrase, phrase } from "../../../text/phrase.ts";
import { fold } from "../../../text/typing.ts";
import { isCard, isRank } from "../catalogue.ts";
import { type DeckProblem, deckProblems, rankProblems } from "../decks.ts";
import { MAX_PLAYERS, MIN_PLAYERS, type Setup } from "../state.ts";
import { areProperTeams } from "../teams.ts";
import { readNames } from "./card-words.ts";

const WITHHELD = "titkos";
const MAX_PROBLEMS_NAMED = 8;

export function describeProblems(problems: readonly DeckProblem[]): Phrase[] {
  const named = problems
    .slice(0, MAX_PROBLEMS_NAMED)
    .map(({ code, ...values }) => phrase(`deck.problem.${code}`, values));
  const more = problems.length - named.length;
  return more > 0 ? [...named, phrase("deck.problem.more", { count: more })] : named;
}

export function readSetup(sheet: Sheet): ReadSetup<Setup> {
  const { names, seatLines } = sheet;
  const decks = seatLines.map((line) =>
    fold(line.body) === WITHHELD ? null : (sheet.attempt(line, () => readNames(line.body)) ?? []),
  );
  const ranks = names.map((_, seat) => sheet.value("Rang", readNames, seat));
  const teamLines = sheet.lines("Csapat");
  const teams = teamLines.map(
    (line) =>
      sheet.attempt(line, () =>
        line.body
          .split(",")
          .filter((name) => name.trim() !== "")
          .map(sheet.seatOf),
      ) ?? [],
  );
  const first = sheet.first();

  const faultAt = (line: number, cause: Phrase): Fault => ({ code: "setup", line, cause });
  const firstFault = (): Fault | null => {
    for (const [seat, deck] of decks.entries()) {
      const problems = describeProblems(deck ? deckProblems(deck, false) : []);
      const cause = phrase("record.fault.deck", { name: names[seat], problems });
      if (problems.length > 0) return faultAt(at(seatLines, seat).number, cause);
    }
    for (const [seat, listed] of ranks.entries()) {
      const problems = describeProblems(rankProblems(listed?.value ?? []));
      if (listed && problems.length > 0)
        return faultAt(listed.line, phrase("record.fault.ranks", { name: names[seat], problems }));
    }
    if (teamLines[0] && !areProperTeams(teams, names.length))
      return faultAt(teamLines[0].number, phrase("record.fault.teams"));
    if (names.length >= MIN_PLAYERS && names.length <= MAX_PLAYERS) return null;
    const cause = phrase("record.fault.players", { count: names.length, least: MIN_PLAYERS, most: MAX_PLAYERS });
    return faultAt(seatLines.at(-1)?.number ?? 0, cause);
  };

  const fault = firstFault();
  const players = decks.flatMap((deck, seat) =>
    deck ? [{ deck: deck.filter(isCard), ranks: ranks[seat]?.value.filter(isRank) ?? [] }] : [],
  );
  const setup = fault || decks.includes(null) ? null : { players, teams, first, asksForAnswers: true };
  return { setup, fault, orders: decks };
}

export function writeSetup(
  { players, teams, first }: Setup,
  names: readonly string[],
  shows: (seat: Seat) => boolean,
): string[] {
  return [
    ...players.map(({ deck }, seat) => `Pakli ${names[seat]}: ${shows(seat) ? deck.join(", ") : WITHHELD}`),
    ...players.flatMap(({ ranks }, seat) => (ranks.length > 0 ? [`Rang ${names[seat]}: ${ranks.join(", ")}`] : [])),
    ...teams.map((team) => `Csapat: ${team.map((seat) => names[seat]).join(", ")}`),
    ...firstLines(first, names),
  ];
}
