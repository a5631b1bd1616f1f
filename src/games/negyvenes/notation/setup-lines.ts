import type { Seat } from "../../../engine/rules.ts";
import { at } from "../../../lib/lists.ts";
import { type Phrase, phrase } from "../../../lib/text/phrase.ts";
import { bare, fold } from "../../../lib/text/typing.ts";
import type { Fault } from "../../../record/fault.ts";
import type { ReadSetup } from "../../../record/notation.ts";
import type { Line, Sheet } from "../../../record/sheet.ts";
import { firstLines } from "../../../record/write.ts";
import type { Catalogue } from "../catalogue.ts";
import { deckProblems, describeProblems, rankProblems } from "../decks.ts";
import type { Setup } from "../state.ts";
import { areProperTeams } from "../teams.ts";
import { readNames } from "./card-words.ts";

const WITHHELD = "titkos";

export function readSetup(catalogue: Catalogue, sheet: Sheet): ReadSetup<Setup> {
  const { names, seatLines } = sheet;
  const decks = seatLines.map((line) =>
    fold(bare(line.body)) === WITHHELD ? null : (sheet.attempt(line, () => readNames(catalogue, line.body)) ?? []),
  );
  const ranks = names.map((_, seat) => sheet.value("Rang", (body) => readNames(catalogue, body), seat));
  const teamLines = sheet.lines("Csapat");
  const membersOf = ({ body }: Line): string[] => body.split(",").filter((name) => name.trim() !== "");
  const teams = teamLines.map((line) => sheet.attempt(line, () => membersOf(line).map(sheet.seatOf)) ?? []);
  const first = sheet.first();

  const faultAt = (line: number, cause: Phrase): Fault => ({ code: "setup", line, cause });
  const firstFault = (): Fault | null => {
    for (const [seat, deck] of decks.entries()) {
      const problems = describeProblems(deck ? deckProblems(catalogue, deck, false) : []);
      const cause = phrase("record.fault.deck", { name: names[seat], problems });
      if (problems.length > 0) return faultAt(at(seatLines, seat).number, cause);
    }
    for (const [seat, listed] of ranks.entries()) {
      const problems = describeProblems(rankProblems(catalogue, listed?.value ?? []));
      if (listed && problems.length > 0)
        return faultAt(listed.line, phrase("record.fault.ranks", { name: names[seat], problems }));
    }
    if (teamLines[0] && !areProperTeams(teams, names.length))
      return faultAt(teamLines[0].number, phrase("record.fault.teams"));
    return null;
  };

  const players = decks.flatMap((deck, seat) => (deck ? [{ deck, ranks: ranks[seat]?.value ?? [] }] : []));
  const setup = decks.includes(null) ? null : { players, teams, first, asksForAnswers: true };
  return { setup, fault: firstFault(), orders: decks };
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
