import type { Outcome } from "../engine/rules.ts";
import type { SealedDeck } from "../engine/seating.ts";
import type { Phrase } from "../lib/text/phrase.ts";
import type { Post } from "../store/schema/outbox.ts";
import type { Asker } from "./disclosure.ts";
import type { Persona } from "./person.ts";
import type { SeatRow, Table } from "./schema.ts";

/** What is agreed when a table opens. */
export type TableOptions = Pick<
  Table,
  "guildId" | "game" | "kind" | "policy" | "pace" | "teams" | "stake" | "firstUserId" | "judgeId"
> &
  Partial<Pick<Table, "mode" | "hints">>;

/** Who would sit down, and with what. A computer has no user id. */
export type Entrant = Pick<SeatRow, "userId" | "characterId" | "deck">;

/** Deadlines of one kind, by the id of whatever has them. Each call runs in a transaction of its own. */
export interface Timer {
  due(by: number): number[];
  attend(id: number): void;
  /** Its deadline, and the whole time that it gets. */
  timing(id: number): { deadline: number; allowance: number } | undefined;
  /** Gives it its whole time again. */
  restart(id: number): void;
  /** Moves all of its deadlines on, by time that has just been lost. */
  postponeAll(ms: number): void;
  /** Brings a message that shows the deadline up to date. */
  show?(id: number): void;
}

/** People who play each other for something, and so must not see each other's secrets. */
export interface Rivalry {
  /** Names it for good, such as `table:12`. */
  key: string;
  userIds: string[];
  /** Those who still have something to win in it. */
  contenderIds: string[];
  /** Others can still come in. */
  isOpen: boolean;
  /** What a contender is told, if they try to referee one of the others. */
  conflict: Phrase;
}

/** What came of undoing a game. */
export interface Undoing {
  forTable: Phrase[];
  /** What could not be undone. It may name someone's belongings. */
  forReferee: Phrase[];
  /** To go under what the table is told. */
  buttons?: Post["buttons"];
}

/** `absence` is a lobby that ran out of time, or a game in which no person ever moved. */
export type EndCause = "absence" | "other";

/** How a feature plugs into tables. Hooks run inside the table's transaction, which a `Refusal` undoes. */
export interface TableHooks {
  // Of these, the first feature with an answer decides.
  rulesetFor?(options: Pick<TableOptions, "guildId" | "game" | "kind">): unknown;
  personaOf?(guildId: string, userId: string): Persona | undefined;
  /** The deck of someone who sits down without handing one in. */
  deckFor?(table: Table, userId: string | null): SealedDeck | undefined;
  /** The deck that a seat is dealt from, if that is not the one it sits with. */
  deckAtDeal?(table: Table, seat: SeatRow): SealedDeck | undefined;
  standingOf?(table: Table, userId: string): unknown;
  /** Why the asker may not referee this table, though they do not sit at it. */
  conflictOf?(asker: Asker, table: Table): Phrase | undefined;
  /** Why a character may not retire, merge or change hands now. */
  engagementOf?(characterId: number): Phrase | undefined;

  // These run for every feature.
  /** Those on a server that are more than one table. */
  rivalriesOn?(guildId: string): Rivalry[];
  /** What the player of a seat must be told before they accept an official table. */
  warningsAt?(table: Table, seated: readonly SeatRow[], userId: string): Phrase[];
  checkOptions?(options: TableOptions): void;
  checkEntrant?(table: Table, entrant: Entrant): void;
  onStart?(table: Table, starter: SeatRow | undefined): void;
  /** A game by hand has ended, and its result does not count yet. */
  onAwaitingReferee?(table: Table): void;
  /** The result counts from now on. The table has its verdict. */
  onFinish?(table: Table, outcome: Outcome): void;
  /** It closed, or was voided, perhaps after it had finished. */
  onVoid?(table: Table, cause: EndCause): Undoing | undefined;
  /** An order that is in the log has shown a referee secrets of its players. */
  onLook?(table: Table, referee: Asker): void;
  /** Its clock waits, since its players cannot be reached. It is called again for as long as that lasts. */
  onClockStopped?(table: Table): void;
  /** Past games on this server now belong to another character. */
  onResultsMoved?(guildId: string): void;
  /** Someone has gone away, or come back early. */
  onAbsence?(): void;
  /** The database is a backup that has just been put back. */
  onRestore?(): void;
  /** What is wrong with its part of the books, a line each. */
  faultsInBooks?(): string[];

  timers?: Timer[];
}

export function firstAnswer<Answer>(
  { hooks }: { hooks: readonly TableHooks[] },
  ask: (hooks: TableHooks) => Answer | undefined,
): Answer | undefined {
  for (const feature of hooks) {
    const answer = ask(feature);
    if (answer !== undefined) return answer;
  }
  return undefined;
}
