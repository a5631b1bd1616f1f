import type { Played } from "../engine/driver.ts";
import type { GameTypes, Outcome, Seat } from "../engine/rules.ts";
import type { SealedDeck } from "../engine/seating.ts";
import type { Phrase } from "../lib/text/phrase.ts";
import type { OpenedRecord } from "../record/check.ts";
import type { OwedButton, Post } from "../store/schema/outbox.ts";
import type { SeatRow, Table } from "./schema.ts";

/** What is agreed when a table opens. */
export type TableOptions = Pick<
  Table,
  "guildId" | "game" | "kind" | "policy" | "pace" | "teams" | "stake" | "firstUserId" | "judgeId"
> &
  Partial<Pick<Table, "mode" | "hints" | "title" | "wager" | "rematchOf">>;

/** Someone who asks for something on a server. */
export interface Asker {
  guildId: string;
  userId: string;
  isReferee: boolean;
}

export interface Persona {
  characterId: number | null;
  name: string;
}

export type Seating = Persona & Pick<SeatRow, "deck">;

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

/** What a feature adds under a player's hand, or to a board. */
export interface SeatNotes {
  lines: Phrase[];
  buttons: OwedButton[];
}

/** Something that waits for a person, in their inbox. */
export interface Waiting {
  guildId: string;
  tableId?: number;
  deadline: number;
  text: Phrase;
  button?: OwedButton;
}

/** Something that waits at the referees' desk. */
export interface RefereeTask {
  /** Names it for as long as it waits, such as `claim:7`. Referees are told of each key once. */
  key: string;
  text: Phrase;
  buttons: OwedButton[];
  /** Where a referee whose DMs are closed can be called to it. */
  channelId?: string;
  /** The table that it is about. Those who may not referee that table are not called. */
  tableId?: number;
  /** Referees are called to it at once, however lately they were last told of something. */
  isUrgent?: boolean;
}

/** What came of undoing a game. */
export interface Undoing {
  forTable: Phrase[];
  /** What could not be undone. It may name someone's belongings. */
  forReferee: Phrase[];
  /** To go under what the table is told. */
  buttons?: Post["buttons"];
}

/** What a referee can order at a table. */
export type OrderKind = "pause" | "resume" | "force" | "remove" | "open" | "void" | "reverse" | "confirm" | "end";

/** `absence` is a lobby that ran out of time, or a game in which no person ever moved. */
export type EndCause = "absence" | "other";

/** How a feature plugs into tables. Hooks run inside the table's transaction, which a `Refusal` undoes. */
export interface TableHooks {
  // Of these, the first feature with an answer decides.
  rulesetFor?(options: Pick<TableOptions, "guildId" | "game" | "kind">): unknown;
  personaOf?(guildId: string, userId: string): Persona | undefined;
  /** All whom a person could play as. */
  personasOf?(guildId: string, userId: string): Persona[];
  /** As which of `personas`, and with what, someone sits down who hands in no deck. `before` is their seat before a rematch. */
  seatingFor?(table: Table, userId: string, personas: Persona[]): Seating | undefined;
  computerDeck?(table: Table): SealedDeck | undefined;
  /** Why a kept deck may not be deleted now. */
  engagementOfDeck?(keptId: number): Phrase | undefined;
  /** The deck that a seat is dealt from, if that is not the one it sits with. */
  deckAtDeal?(table: Table, seat: SeatRow): SealedDeck | undefined;
  /** The cards that someone owns and could bring to this table, one for each copy. */
  freeCardsOf?(table: Table, userId: string): string[];
  standingOf?(table: Table, userId: string): unknown;
  /** Whether a seat answers by a standing choice. That is public, unlike what the choice is. */
  answersAutomatically?(table: Table, userId: string): boolean;

  /** What an ended table still waits for, in a list of tables. */
  statusOf?(table: Table): Phrase | undefined;
  /** The server of someone who sits at no table, and never has. */
  serverOf?(userId: string): string | undefined;
  /** A picture that a user has uploaded. */
  uploadOf?(hash: string): Buffer | undefined;
  /** Grows whenever someone is erased, by any process. */
  erasuresSoFar?(): number;
  /** The move that a person has settled in advance for this turn of theirs. One that the rules refuse is not made. */
  plannedMove?(table: Table, seat: Seat, state: unknown): unknown;
  /** Why the asker may not referee this table, though they do not sit at it. */
  conflictOf?(asker: Asker, table: Table): Phrase | undefined;
  /** If the table is a game of a competition: the ids of all this person's tables in that. */
  seriesOf?(table: Table, userId: string): number[] | undefined;
  /** Why a character may not retire, merge or change hands now. */
  engagementOf?(characterId: number): Phrase | undefined;

  // These run for every feature.
  /** Those on a server that are more than one table. */
  rivalriesOn?(guildId: string): Rivalry[];
  /** What the player of a seat must be told before they accept an official table. */
  warningsAt?(table: Table, seated: readonly SeatRow[], userId: string): Phrase[];
  /** What a lobby shows under its seats, and offers besides its own buttons: beside Join, and in a row of their own. */
  lobbyExtras?(table: Table): { lines?: Phrase[]; besideJoin?: OwedButton[]; below?: OwedButton[] };
  /** What the audit of a record that someone sent must add. */
  notesOnRecord?(record: OpenedRecord, origin: { guildId: string; table?: Table; startedAt?: number }): Phrase[];
  /** A referee is about to see decks that their owners have not opened. */
  onDecksShown?(asker: Asker, table: Table): void;
  refereeTasks?(guildId: string): RefereeTask[];
  /** One of `refereeTasks` has just come to wait. */
  onRefereeNeeded?(guildId: string): void;
  /** What an ended table's board offers besides its own buttons. Everyone sees them. */
  resultButtons?(table: Table): OwedButton[];
  /** What the board of a running or an ended game also says and offers. Everyone sees it. */
  boardNotes?(table: Table): SeatNotes | undefined;
  /** Nobody but the seat's player sees it. */
  notesFor?(table: Table, seat: SeatRow): SeatNotes | undefined;
  /** Gold that a character was paid elsewhere, and could lose again if this table's result fell. */
  goldWonThrough?(table: Table, characterId: number): number;
  waitingFor?(userId: string): Waiting[];
  /** After each move, while the table's stored state is still that from before the request. */
  onMove?(table: Table, made: { seat: Seat; isByHand: boolean; isPlanned: boolean }, played: Played<GameTypes>): void;
  onTalk?(table: Table, speaker: Seat): void;
  checkOptions?(options: TableOptions): void;
  checkEntrant?(table: Table, entrant: Entrant): void;
  /** A lobby with reserved seats is about to be dealt, unless this closes it. */
  onAllReady?(lobby: Table): void;
  onStart?(table: Table, starter: SeatRow | undefined): void;
  /** A game by hand has ended, and its result does not count yet. */
  onAwaitingReferee?(table: Table): void;
  /** The result counts from now on. The table has its verdict. */
  onFinish?(table: Table, outcome: Outcome): void;
  /** It closed, or was voided, perhaps after it had finished. That has ended any inquiry, open since `inquirySince`. */
  onVoid?(table: Table, cause: EndCause, inquirySince: number | null): Undoing | undefined;
  /** A referee's order has been logged, and is about to be carried out. */
  onOrder?(table: Table, order: { kind: OrderKind; refereeId: string; reason: string }): void;
  /** More time than its pace gives, for what a running game now waits for. */
  leastAllowanceAt?(table: Table): number | undefined;
  onInquiryOpened?(table: Table): void;
  /** Its clocks have stood `since` then, and run again. A void ends an inquiry with `onVoid` alone. */
  onInquiryClosed?(table: Table, since: number): void;
  /** Copies that it held have come free, or gone to a winner. */
  onCopiesReleased?(table: Table): void;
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

export function firstAnswer<Hooks, Answer>(
  { hooks }: { hooks: readonly Hooks[] },
  ask: (hooks: Hooks) => Answer | undefined,
): Answer | undefined {
  for (const feature of hooks) {
    const answer = ask(feature);
    if (answer !== undefined) return answer;
  }
  return undefined;
}

export function callReferees({ hooks }: { hooks: readonly TableHooks[] }, guildId: string): void {
  for (const feature of hooks) feature.onRefereeNeeded?.(guildId);
}
