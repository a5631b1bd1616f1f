import type { Roll } from "../engine/driver.ts";
import type { Seat } from "../engine/rules.ts";
import { at } from "../lib/lists.ts";
import { oneLine } from "../lib/text/typing.ts";
import { recordNames } from "./names.ts";
import type { Notation } from "./notation.ts";
import { HOUSE_RULES_VERSION } from "./sheet.ts";

export interface LoggedMove {
  seat: Seat;
  move: unknown;
  rolls: readonly Roll[];
  /** Written as a comment above the move. */
  note?: string;
  /** The table talk that followed the move. */
  talk?: readonly { seat: Seat; text: string }[];
  /** Part of an action that still waits for a choice. A record cannot stop there, so it is written as comments. */
  isUnfinished?: boolean;
}

/** All that a game leaves behind. */
export interface Transcript {
  /** Null for a game by hand, whose dice are not sealed. */
  seal: string | null;
  /** Null while the game runs. */
  seed: string | null;
  setup: unknown;
  players: { name: string; deck: { fingerprint: string; salt: string } | null }[];
  moves: readonly LoggedMove[];
  /** Written as comments below the set-up. */
  notes?: readonly string[];
  /** Rolls whose moves are not known. */
  looseRolls?: readonly Roll[];
}

/** The whole record, or one cut to the seals, the rolls and one seat's deck (or nobody's). */
export type Extent = "whole" | { cutFor: Seat | null };

export function rollLine(
  name: string,
  { sides, result, reason }: { sides: number; result: number | "?"; reason: string },
): string {
  return `${name}: d${sides}=${result} ${oneLine(reason)}`;
}

export function writeRecord(notation: Notation, transcript: Transcript, extent: Extent): string {
  const shows = (seat: Seat): boolean => extent === "whole" || extent.cutFor === seat;
  const houseRules = notation.writeHouseRules?.(transcript.setup, shows) ?? [];
  const version = houseRules.length > 0 ? HOUSE_RULES_VERSION : 1;
  const typedNames = transcript.players.map(({ name }) => name);
  const names = recordNames(typedNames, version);
  const deckSeals = transcript.players.flatMap(({ deck }, seat) =>
    deck
      ? [`Lenyomat ${names[seat]}: ${deck.fingerprint}`, ...(shows(seat) ? [`Só ${names[seat]}: ${deck.salt}`] : [])]
      : [],
  );
  const linesOf = ({ seat, move, rolls, talk = [] }: LoggedMove): string[] => {
    const rolled = rolls.map((roll) => rollLine(at(names, roll.seat), roll));
    if (extent !== "whole") return rolled;
    const written = notation.writeMove(move, seat, names);
    return [
      ...(written === null ? [] : [`${names[seat]}: ${written}`]),
      ...rolled,
      ...talk.map((said) => `${names[said.seat]}: mond ${oneLine(said.text)}`),
    ];
  };
  const play = transcript.moves.flatMap((move) => [
    ...(move.note && extent === "whole" ? [`# ${oneLine(move.note)}`] : []),
    ...linesOf(move).map((line) => (move.isUnfinished ? `# ${line}` : line)),
  ]);
  return [
    ...notation.writeSetup(transcript.setup, names, shows),
    `Változat: ${version}`,
    ...houseRules,
    ...(transcript.seal === null ? [] : [`Pecsét: ${transcript.seal}`]),
    ...(transcript.seed === null ? [] : [`Mag: ${transcript.seed}`]),
    ...deckSeals,
    ...(transcript.notes ?? []).map((note) => `# ${oneLine(note)}`),
    "",
    ...play,
    ...(transcript.looseRolls ?? []).map((roll) => rollLine(at(names, roll.seat), roll)),
    "",
  ].join("\n");
}

/** The `Kezd` line, which says who starts. It is left out when the first seat does. */
export function firstLines(first: Seat | "roll", names: readonly string[]): string[] {
  return first === 0 ? [] : [`Kezd: ${first === "roll" ? "sorsolás" : names[first]}`];
}
