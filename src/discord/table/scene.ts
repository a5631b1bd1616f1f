import { channelMention, time, userMention } from "discord.js";
import type { Game, Seat } from "../../engine/rules.ts";
import { at } from "../../lib/lists.ts";
import { unixSeconds } from "../../lib/text/amounts.ts";
import type { Phrase } from "../../lib/text/phrase.ts";
import type { Translate } from "../../lib/text/translate.ts";
import type { Notation } from "../../record/notation.ts";
import { canOnlyBeVoided } from "../../tables/apply-move.ts";
import { askedAt, awaitedAt, hasResigned, stateFor } from "../../tables/asking.ts";
import { rollMark } from "../../tables/by-hand/offered-rolls.ts";
import { drawnBy } from "../../tables/by-hand/rolls.ts";
import { isCoached, type SeenTurn, seenBy } from "../../tables/coaching.ts";
import { lobbyMark, warningsAt, yetToAccept } from "../../tables/consent.ts";
import { tableControls } from "../../tables/controls.ts";
import type { PublicMove } from "../../tables/disclosure.ts";
import { isOver, newsFor, publicMoves, yetToAgree } from "../../tables/disclosure.ts";
import { isChannelFailing } from "../../tables/failing-channel.ts";
import type { SeatNotes, TableOptions } from "../../tables/hooks.ts";
import { pauseRequestAt } from "../../tables/pause-request.ts";
import { mayTalk } from "../../tables/players.ts";
import { rematchFor } from "../../tables/rematch.ts";
import { rulesAt } from "../../tables/rules.ts";
import type { SeatRow, Table } from "../../tables/schema.ts";
import { stateOf, waitingAt } from "../../tables/state.ts";
import type { TableStore } from "../../tables/store.ts";
import { translatorOf } from "../language.ts";
import { type Button, translateButtons } from "../messages/components.ts";
import { bold } from "../messages/markdown.ts";
import { type Presenter, presenterOf, type Stage } from "./presenter.ts";

type PublicTable = Pick<
  Table,
  | "id"
  | "number"
  | "channelId"
  | "status"
  | "mode"
  | "confirmed"
  | "paused"
  | "pausedBy"
  | "inquirySince"
  | "moveCount"
  | "questionShift"
  | "deadline"
  | "awayUntil"
  | "boardMessageId"
  | "verdict"
  | "movesCheck"
  | "seal"
> &
  TableOptions;

/** A table as anyone may see it. Public messages are built from this alone, so they have no way to a secret. */
export interface Scene {
  table: PublicTable;
  /** Null until the game is over. */
  seed: string | null;
  seated: (Omit<SeatRow, "deck" | "acceptedTerms" | "askedTerms" | "dmDigest"> & {
    fingerprint: string | null;
    ranks: readonly string[];
  })[];
  game: Pick<Game, "minSeats" | "maxSeats" | "ownDecks">;
  notation: Pick<Notation, "readMove" | "writeMove" | "tellMove">;
  ruleset: unknown;
  presenter: Presenter;
  t: Translate;
  stage: Stage;
  waitingFor: { seat: Seat; kind: "turn" | "choice" } | null;
  /** The people who have yet to reply to an open question. */
  awaited: Seat[];
  /** In a lobby: the mark of its terms, its warnings, and the names of those who have been asked to accept it. */
  consent(): { mark: string; warnings: Phrase[]; asked: string[] };
  lobbyExtras(): { lines: Phrase[]; besideJoin: Button[]; below: Button[] };
  resultButtons(): Button[];
  boardNotes(): SeatNotes[];
  /** Who asks for a pause, and who has yet to agree. */
  pauseRequest(): { askers: Seat[]; holdouts: Seat[]; lapsesAt: number } | undefined;
  isChannelFailing(): boolean;
  isDealt: boolean;
  /** The game is over, and anyone may have its whole record. */
  isRecordOpen(): boolean;
  /** False in a game by hand. */
  knowsMoves: boolean;
  /** In a game by hand: the mark that its roll buttons carry, and by seat how many cards are drawn and left. */
  dice(): { mark: number; decks: { drawn: number; left: number }[] };
  tableView(): unknown;
  lastMove(): PublicMove | undefined;
}

/** A table as one of its players may see it. */
export interface SeatScene extends Scene {
  seat: Seat;
  seatView: unknown;
  /** What they were told since their last turn. */
  news(): unknown[];
  /** The public moves and the talk from that turn on, which is move `from`. */
  recent(): { from: number; moves: PublicMove[]; talk: { afterMove: number; seat: Seat; text: string }[] };
  isStillIn: boolean;
  mayTalk(): boolean;
  /** What the features add under their hand. */
  notes(): SeatNotes;
  /** An ended table's rematch, if one is open to them. */
  rematch():
    | { table: Pick<Table, "id" | "number" | "channelId" | "status" | "policy">; names: string[]; isSeated: boolean }
    | undefined;
  /** The game as they have seen it, if it is their first against a computer. */
  firstGame(): SeenTurn[] | undefined;
  /** What they have replied ahead of their place. */
  earlyReply: unknown;
}

export function sceneOf(store: TableStore, full: Table): Scene {
  const { cachedState: _state, setup: _setup, asked: _asked, seed, ...table } = full;
  const { game, ruleset, rules, notation } = rulesAt(store, full);
  const seats = store.tables.seats(table.id);
  const t = translatorOf(store, table.guildId);
  const names = seats.map(({ name }) => name);
  const wait = waitingAt(store, full);
  return {
    table,
    seed: isOver(full) ? seed : null,
    seated: seats.map(({ deck, ...seat }) => ({
      fingerprint: deck?.fingerprint ?? null,
      ranks: deck?.ranks ?? [],
      ...seat,
    })),
    game,
    notation,
    ruleset,
    presenter: presenterOf(table),
    t,
    stage: {
      t,
      names,
      name: (seat) => bold(at(names, seat)),
      isPaused: table.paused && table.status === "running",
      isCoached: isCoached(store, full, seats),
      isAutomatic(seat) {
        const { userId } = at(seats, seat);
        return userId !== null && store.hooks.some((hooks) => hooks.answersAutomatically?.(full, userId));
      },
    },
    waitingFor: wait && { seat: wait.seat, kind: wait.kind },
    awaited: awaitedAt(store, full, seats).map(({ seat }) => seat),
    consent: () => ({
      mark: lobbyMark(store, full, seats),
      warnings: warningsAt(store, full, seats),
      asked: yetToAccept(store, full, seats).flatMap(({ name, askedTerms }) => (askedTerms ? [name] : [])),
    }),
    lobbyExtras() {
      const all = store.hooks.flatMap((hooks) => hooks.lobbyExtras?.(full) ?? []);
      const buttons = (place: "besideJoin" | "below"): Button[] =>
        translateButtons(
          t,
          all.flatMap((extras) => extras[place] ?? []),
        );
      return {
        lines: all.flatMap(({ lines = [] }) => lines),
        besideJoin: buttons("besideJoin"),
        below: buttons("below"),
      };
    },
    resultButtons: () =>
      translateButtons(
        t,
        store.hooks.flatMap((hooks) => hooks.resultButtons?.(full) ?? []),
      ),
    boardNotes: () => store.hooks.flatMap((hooks) => hooks.boardNotes?.(full) ?? []),
    pauseRequest() {
      const request = pauseRequestAt(store, full);
      const places = (players: SeatRow[]): Seat[] => players.map(({ seat }) => seat);
      return request && { ...request, askers: places(request.askers), holdouts: places(request.holdouts) };
    },
    isChannelFailing: () => isChannelFailing(store, table.id),
    isDealt: full.setup !== null,
    isRecordOpen: () => isOver(full) && yetToAgree(store, full).length === 0,
    knowsMoves: store.lifecycles[table.mode].knowsMoves,
    dice() {
      const rolls = store.log.rollsByHand(table.id);
      const decks = seats.map((seat) => drawnBy(seat, rolls));
      return {
        mark: rollMark(table, rolls),
        decks: decks.map(({ cards, left }) => ({ drawn: cards.length, left: left.length })),
      };
    },
    lastMove: () => publicMoves(store, table.id, table.moveCount)[0],
    tableView: () => rules.tableView(stateOf(store, full)),
  };
}

export function seatSceneOf(store: TableStore, table: Table, seat: Seat): SeatScene {
  const { rules } = rulesAt(store, table);
  const state = stateFor(store, table, seat);
  const wait = table.status === "running" ? rules.waitingFor(state) : null;
  // `seat` comes first because Node 20 makes a new hidden class for each object that starts with a spread and adds to it.
  return {
    seat,
    ...sceneOf(store, table),
    waitingFor: wait && { seat: wait.seat, kind: wait.kind },
    seatView: rules.seatView(state, seat),
    news: () => newsFor(store, table, seat),
    recent() {
      const from = store.log.lastTurnOf(table.id, seat);
      const talk = store.log.talk(table.id).filter(({ afterMove }) => afterMove >= from);
      return { from, moves: publicMoves(store, table.id, from), talk };
    },
    isStillIn: table.status === "running" && !hasResigned(store, table, seat),
    mayTalk: () => mayTalk(store, table, seat),
    notes() {
      const player = at(store.tables.seats(table.id), seat);
      const all = store.hooks.flatMap((hooks) => hooks.notesFor?.(table, player) ?? []);
      return { lines: all.flatMap(({ lines }) => lines), buttons: all.flatMap(({ buttons }) => buttons) };
    },
    rematch() {
      const userId = at(store.tables.seats(table.id), seat).userId ?? "";
      const next = rematchFor(store, table, userId);
      const seated = next ? store.tables.seats(next.id) : [];
      const isSeated = seated.some((other) => other.userId === userId);
      return next && { table: next, names: seated.map(({ name }) => name), isSeated };
    },
    firstGame: () => (store.tables.isFirstAgainstComputer(table, seat) ? seenBy(store, table, seat) : undefined),
    earlyReply: askedAt(store, table).find((asked) => asked.seat === seat)?.reply,
  };
}

export function tableTitle(t: Translate, table: Pick<Table, "game" | "number">): string {
  return t("table.title", { game: t(presenterOf(table).title), number: table.number });
}

/** Names a table and links to it. */
export function tableLink(t: Translate, table: Pick<Table, "game" | "number" | "channelId">): string {
  return `**${tableTitle(t, table)}** · ${channelMention(table.channelId)}`;
}

export function pauseNote({ t, table }: Scene): string {
  return t(canOnlyBeVoided(table) ? "table.refuse.onlyVoid" : `table.board.pausedBy.${table.pausedBy}`);
}

/** An open request for a pause. Those who have yet to agree are mentioned, so that a board can call them. */
export function pauseRequestNote(scene: Scene): string | false {
  const request = scene.pauseRequest();
  if (!request) return false;
  return scene.t("table.board.pauseAsked", {
    names: request.askers.map(scene.stage.name).join(", "),
    who: request.holdouts.map((seat) => userMention(at(scene.seated, seat).userId ?? "")).join(", "),
    countdown: countdown(request.lapsesAt),
  });
}

export const pauseRequestButtons = ({ t, table }: Scene): [agree: Button, decline: Button] => [
  { id: tableControls.pause.id(table.id), label: t("table.button.agreeToPause") },
  { id: tableControls.noPause.id(table.id), label: t("table.button.noPause") },
];

export function resumeButtons({ t, table }: Scene): Button[] {
  const isTheirsToEnd = table.pausedBy !== "referee" && table.inquirySince === null && !canOnlyBeVoided(table);
  return isTheirsToEnd
    ? [{ id: tableControls.resume.id(table.id), label: t("table.button.resume"), style: "main" }]
    : [];
}

export function awayNote({ t, table: { awayUntil } }: Scene): string | false {
  return awayUntil !== null && t("table.board.away", { at: unixSeconds(awayUntil) });
}

export const countdown = (deadline: number): string => time(unixSeconds(deadline), "R");
