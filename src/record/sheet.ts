import type { Seat } from "../engine/rules.ts";
import { looksDecorated, undecorated } from "../lib/text/chat.ts";
import { type NameFinder, nameFinder, severalFit } from "../lib/text/names.ts";
import { Refusal } from "../lib/text/phrase.ts";
import { bare, clip, fold, nearest, oneLine, spelling, unknown, visible } from "../lib/text/typing.ts";
import type { Fault } from "./fault.ts";

export interface SetupWord {
  word: string;
  /** `player` lines carry a player's name, once for each, and `named` ones any name. A `many` line may come again. */
  use: "once" | "player" | "named" | "many";
  /** The first version of the format that has this word. */
  since?: number;
}

/** A record that has house rules says this version; any other is written as version 1. */
export const HOUSE_RULES_VERSION = 2;

const COMMON_SETUP_WORDS: readonly SetupWord[] = [
  { word: "Kezd", use: "once" },
  { word: "Változat", use: "once" },
  { word: "Pecsét", use: "once" },
  { word: "Mag", use: "once" },
];

/** `head: body`, with its line number. */
export interface Line {
  number: number;
  head: string;
  body: string;
}

export interface PlayerLine extends Line {
  seat: Seat;
}

export interface RollLine extends PlayerLine {
  sides: number;
  result: number;
  reason: string;
}

/** What follows a set-up word in a line's head. */
export const nameIn = ({ head }: Line): string => head.split(" ").slice(1).join(" ");

const ROLL = /^1?[dk] ?(\d+) ?= ?(\d+)(?![.,]?\d)(.*)$/i;
const firstWord = ({ head }: Line): string => fold(head.split(" ")[0] ?? "");
const MAX_UNREADABLE_LINES = 1000;
const MAX_NAMES_SHOWN = 20;

/** The lines without chat formatting, unless a player's own name has such signs, which must then stay. */
function linesOf(text: string, seatWord: string): string[] {
  const lines = text.split(/\r\n|\r|\n/).map(oneLine);
  const hasSigns = lines.some((line) => {
    const [, word = "", name = ""] = /^([^ :]+) ([^:]+):/.exec(line) ?? [];
    return fold(word) === fold(seatWord) && looksDecorated(name.trim());
  });
  return hasSigns ? lines : lines.map(undecorated);
}

/** A record sorted into set-up lines, rolls and move lines, before any game gives them a meaning. */
export class Sheet {
  readonly names: string[] = [];
  readonly seatLines: Line[] = [];
  readonly rolls: RollLine[] = [];
  readonly moves: PlayerLine[] = [];
  readonly unreadable: Fault[] = [];
  readonly version: number;
  readonly isEmpty: boolean;
  private readonly knownWords: string[];
  private firstUnreadable = Number.POSITIVE_INFINITY;
  private readonly spellings = new Set<string>();
  private readonly playersCalled: NameFinder<[Seat, string]>;
  private readonly setup = new Map<string, Line[]>();
  private readonly seen = new Set<string>();

  constructor(
    text: string,
    private readonly seatWord: string,
    private readonly gameWords: readonly SetupWord[],
    defaultVersion = 1,
  ) {
    const lines = linesOf(text, seatWord).flatMap((line, index) => this.split(line, index + 1));
    this.isEmpty = lines.length === 0;
    this.version = this.readVersion(lines) ?? defaultVersion;
    const words = [...gameWords, ...COMMON_SETUP_WORDS].filter(({ since = 1 }) => since <= this.version);
    this.knownWords = words.map(({ word }) => word);
    const byWord = new Map(words.map((entry) => [fold(entry.word), entry]));
    const sorted = lines.map((line) => ({ line, word: byWord.get(firstWord(line)), name: nameIn(line) }));
    // Set-up lines come in any order, so the players are found first.
    for (const { line, word, name } of sorted) {
      if (word?.word === seatWord) this.attempt(line, () => this.addPlayer(line, name, byWord));
    }
    this.playersCalled = nameFinder([...this.names.entries()], ([, name]) => name);
    for (const { line, word, name } of sorted) {
      if (!word) this.attempt(line, () => this.addPlay(line));
      else if (word.word !== seatWord) this.attempt(line, () => this.addSetup(line, word, name));
    }
  }

  seatOf = (name: string): Seat => {
    const seat = this.findSeat(name);
    if (seat !== undefined) return seat;
    throw unknown("player", name.trim(), this.names.length > 0 ? this.names : this.knownWords);
  };

  knows(word: string): boolean {
    return this.knownWords.includes(word);
  }

  isSetupLine(text: string): boolean {
    const [first = ""] = fold(undecorated(oneLine(text))).split(/[ :]/);
    return text.includes(":") && this.knownWords.some((word) => fold(word) === first);
  }

  lines(word: string, seat?: Seat): Line[] {
    return this.setup.get(`${word} ${seat}`) ?? [];
  }

  /** Reads one line; a `Refusal` marks it unreadable, and the reading goes on. */
  attempt<Value>(line: Pick<Line, "number">, read: () => Value): Value | undefined {
    // Lines are read in several passes, so past the limit only an earlier fault is still looked for.
    if (this.unreadable.length >= MAX_UNREADABLE_LINES && line.number > this.firstUnreadable) return undefined;
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.firstUnreadable = Math.min(this.firstUnreadable, line.number);
      this.unreadable.push({ code: "syntax", line: line.number, cause: error.phrase });
      return undefined;
    }
  }

  /** The value of a set-up line that stands at most once. */
  value<Value>(word: string, read: (body: string) => Value, seat?: Seat): { line: number; value: Value } | undefined {
    const [line] = this.lines(word, seat);
    return line && this.attempt(line, () => ({ line: line.number, value: read(line.body) }));
  }

  /** Who starts, from the `Kezd` line. */
  first(): Seat | "roll" {
    const read = (body: string): Seat | "roll" => {
      // A player may be called "Sorsolás!".
      const isRolled = spelling(this.spellings.has(spelling(body)) ? body : bare(body)) === "sorsolas";
      return isRolled ? "roll" : this.seatOf(body);
    };
    return this.value("Kezd", read)?.value ?? 0;
  }

  private findSeat(typed: string): Seat | undefined {
    const found = this.playersCalled(typed);
    const names = found.map(([, name]) => name);
    if (found.length > 1) throw severalFit(typed, names);
    return found[0]?.[0];
  }

  private readVersion(lines: readonly Line[]): number | undefined {
    const line = lines.find(({ head }) => fold(head) === "valtozat");
    const known = [...new Set([1, ...this.gameWords.map(({ since = 1 }) => since)])];
    const read = ({ body }: Line): number => {
      if (known.map(String).includes(bare(body))) return Number(bare(body));
      throw new Refusal("record.version", { text: clip(body, 20), known: known.join(", ") });
    };
    return line && this.attempt(line, () => read(line));
  }

  private split(text: string, number: number): Line[] {
    if (/^(?:#|$)/.test(visible(text))) return [];
    const line = this.attempt({ number }, () => {
      const colon = text.indexOf(":");
      if (colon < 0) throw new Refusal("record.noColon", { text: clip(text, 40) });
      return { number, head: text.slice(0, colon).trim(), body: text.slice(colon + 1).trim() };
    });
    return line ? [line] : [];
  }

  private addPlayer(line: Line, name: string, reserved: Map<string, SetupWord>): void {
    if (spelling(name) === "" || /^#|[,>→]/.test(name) || reserved.has(fold(name.split(" ")[0] ?? ""))) {
      throw new Refusal("record.badName", { name: clip(name, 40) });
    }
    if (this.spellings.has(spelling(name))) throw new Refusal("record.repeated", { head: clip(line.head, 60) });
    this.spellings.add(spelling(name));
    this.names.push(name);
    this.seatLines.push(line);
  }

  private addSetup(line: Line, { word, use }: SetupWord, name: string): void {
    if (use !== "player" && use !== "named" && name !== "") throw unknown("word", line.head, [word]);
    const key = `${word} ${use === "player" ? this.seatOf(name) : undefined}`;
    const identity = use === "many" ? `${key} ${line.body.split(",").map(spelling).sort()}` : key;
    if (use !== "named" && this.seen.has(identity)) throw new Refusal("record.repeated", { head: clip(line.head, 60) });
    this.seen.add(identity);
    const lines = this.setup.get(key) ?? [];
    lines.push(line);
    this.setup.set(key, lines);
  }

  private addPlay(line: Line): void {
    const seat = this.findSeat(line.head);
    if (seat === undefined) throw this.unknownHead(line);
    const [, sides, result, reason = ""] = ROLL.exec(visible(line.body)) ?? [];
    if (sides) this.rolls.push({ ...line, seat, sides: Number(sides), result: Number(result), reason: reason.trim() });
    else if (/^\d*[dk] ?\d/i.test(line.body)) throw new Refusal("record.badRoll", { text: clip(line.body, 40) });
    else if (!/^mond(?!\p{L})/u.test(fold(line.body))) this.moves.push({ ...line, seat });
  }

  /** The head may be a mistyped name, or a mistyped set-up word with or without a name after it. */
  private unknownHead(line: Line): Refusal {
    const [head, name] = [line.head, nameIn(line)];
    const later = this.gameWords.find(({ word }) => fold(word) === firstWord(line));
    if (later?.since) return new Refusal("record.needsVersion", { word: later.word, version: later.since });
    const meant = nearest(head.split(" ")[0] ?? "", this.knownWords);
    const names = this.names.slice(0, MAX_NAMES_SHOWN);
    const setupHead = meant && oneLine(`${meant} ${name}`);
    const isSetup = setupHead && nearest(head, names) === undefined;
    return unknown("player", head, isSetup ? [setupHead] : names.length > 0 ? names : [`${this.seatWord} ${head}`]);
  }
}
