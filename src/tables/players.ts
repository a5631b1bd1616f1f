import { MAX_SIDES } from "../engine/dice.ts";
import type { Seat } from "../engine/rules.ts";
import { phrase, Refusal } from "../lib/text/phrase.ts";
import { oneLine } from "../lib/text/typing.ts";
import { NOT_OF_A_GAME } from "../record/roll-reasons.ts";
import { checkPlayable, resignSeat } from "./apply-move.ts";
import { hasResigned } from "./asking.ts";
import { readingOf } from "./by-hand/reasons.ts";
import { kindOfTyped, type Playing, playingByHand, type Rolled, rollAtTable } from "./by-hand/rolls.ts";
import { type FreeRoll, logFreeRoll } from "./free-roll.ts";
import { oweDms, tell } from "./notices.ts";
import { type Person, personaOf, readReason, seatOf } from "./person.ts";
import type { SeatRow, Table } from "./schema.ts";
import { waitingAt } from "./state.ts";
import type { TableStore } from "./store.ts";

export const MAX_TALK_LENGTH = 1500;
const MAX_TALK_LINES = 30;
export const MAX_TALK_A_MOVE = 5;

export function resign(store: TableStore, table: Table, userId: string): Table {
  return resignSeat(store, table, seatOf(store, table, userId).seat, "player");
}

/** Talk is for one's own turn, which lasts until another person acts by hand: so one can tell what a card has shown. */
export function mayTalk(store: TableStore, table: Table, seat: Seat): boolean {
  if (table.status !== "running" || table.paused || hasResigned(store, table, seat)) return false;
  const wait = waitingAt(store, table);
  return (wait?.seat === seat && wait.kind === "turn") || store.log.hadLastTurn(table.id, seat);
}

export function speakerAt(store: TableStore, table: Table, userId: string): SeatRow {
  const seat = seatOf(store, table, userId);
  checkPlayable(table);
  if (!mayTalk(store, table, seat.seat)) throw new Refusal("table.refuse.talkOutOfTurn");
  return seat;
}

export function say(store: TableStore, table: Table, userId: string, typed: string): void {
  store.transaction(() => {
    const { seat, name } = speakerAt(store, table, userId);
    const text = typed
      .split(/\r\n?|\n/)
      .map(oneLine)
      .join("\n")
      .replace(/\n{3,}/g, "\n\n")
      .trim();
    const [opening = "", ...rest] = text.split("\n");
    if (text === "" || text.length > MAX_TALK_LENGTH || rest.length >= MAX_TALK_LINES)
      throw new Refusal("table.refuse.talkLength", { most: MAX_TALK_LENGTH, lines: MAX_TALK_LINES });
    const theirs = store.log.talk(table.id).filter((said) => said.afterMove === table.moveCount && said.seat === seat);
    if (theirs.length >= MAX_TALK_A_MOVE) throw new Refusal("table.refuse.talkTooMuch", { most: MAX_TALK_A_MOVE });
    store.log.addTalk({ tableId: table.id, afterMove: table.moveCount, seat, text });
    // The lines are quoted, so that none can pass for the bot's own.
    const quoted = [opening, ...rest].map((line) => phrase("table.notice.quoted", { text: line }));
    const said =
      rest.length === 0
        ? [phrase("table.notice.said", { name, text })]
        : [phrase("table.notice.says", { name }), ...quoted];
    tell(store, table, said, { quiet: true });
    for (const hooks of store.hooks) hooks.onTalk?.(table, seat);
    oweDms(store, table);
  });
}

type TypedRoll =
  | { is: "free"; roll: FreeRoll }
  | ({ is: "atTable"; table: Table } & Rolled)
  /** No die was rolled: the player must first say whether it is for their game. */
  | { is: "unclear"; playing: Playing; reason: string };

export function rollFreely(
  store: TableStore,
  guildId: string,
  channelId: string,
  person: Person,
  sides: number,
  typedReason: string,
): TypedRoll {
  if (!Number.isInteger(sides) || sides < 1 || sides > MAX_SIDES) throw new Refusal("table.refuse.sides");
  const reason = readReason(typedReason);
  const { userId } = person;
  return store.transaction((): TypedRoll => {
    const playing = playingByHand(store, channelId, userId);
    if (playing) {
      const kind = kindOfTyped(store, playing, sides, reason);
      if (kind === undefined) return { is: "unclear", playing, reason };
      return { is: "atTable", table: playing.table, ...rollAtTable(store, playing, person, { kind, sides, reason }) };
    }
    // It may be of a game with no table, whose record must then leave no such roll out.
    const character = personaOf(store, guildId, person).name;
    const { kinds, wording } = readingOf(reason, character);
    const [kind = NOT_OF_A_GAME] = wording === "story" ? [] : kinds;
    return { is: "free", roll: logFreeRoll(store, { guildId, channelId, userId, character, sides, reason, kind }) };
  });
}
