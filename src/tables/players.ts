import { freeRoll, MAX_SIDES } from "../engine/dice.ts";
import { phrase, Refusal } from "../text/phrase.ts";
import { oneLine } from "../text/typing.ts";
import { checkPlayable, resignSeat } from "./apply-move.ts";
import type { Meaning } from "./by-hand/rolls.ts";
import { claimRoll, playingByHand } from "./by-hand/rolls.ts";
import { tell } from "./notices.ts";
import { type Person, personaOf, readReason, seatOf } from "./person.ts";
import type { RollRow, SeatRow, Table } from "./schema.ts";
import { waitingAt } from "./state.ts";
import type { TableStore } from "./store.ts";

export const MAX_TALK_LENGTH = 1500;
const MAX_TALK_LINES = 30;
export const MAX_TALK_A_MOVE = 5;

export function resign(store: TableStore, table: Table, userId: string): Table {
  return resignSeat(store, table, seatOf(store, table, userId).seat, "player");
}

/** Table talk is on one's own turn. */
export function speakerAt(store: TableStore, table: Table, userId: string): SeatRow {
  const seat = seatOf(store, table, userId);
  checkPlayable(table);
  const wait = waitingAt(store, table);
  if (wait?.seat !== seat.seat || wait.kind !== "turn") throw new Refusal("table.refuse.talkOutOfTurn");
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
    if (store.log.talk(table.id).filter(({ afterMove }) => afterMove === table.moveCount).length >= MAX_TALK_A_MOVE) {
      throw new Refusal("table.refuse.talkTooMuch", { most: MAX_TALK_A_MOVE });
    }
    store.log.addTalk({ tableId: table.id, afterMove: table.moveCount, seat, text });
    // The lines are quoted, so that none can pass for the bot's own.
    const quoted = [opening, ...rest].map((line) => phrase("table.notice.quoted", { text: line }));
    const said =
      rest.length === 0
        ? [phrase("table.notice.said", { name, text })]
        : [phrase("table.notice.says", { name }), ...quoted];
    tell(store, table, said, { quiet: true });
  });
}

export function rollFreely(
  store: TableStore,
  guildId: string,
  channelId: string,
  person: Person,
  sides: number,
  reason: string,
): { roll: Omit<RollRow, "id">; inGame?: { table: Table; meaning: Meaning } } {
  if (!Number.isInteger(sides) || sides < 1 || sides > MAX_SIDES) throw new Refusal("table.refuse.sides");
  const roll = {
    guildId,
    channelId,
    tableId: null,
    number: null,
    moveNumber: null,
    seat: null,
    handTableId: null,
    kind: null,
    userId: person.userId,
    character: personaOf(store, guildId, person).name,
    sides,
    result: freeRoll(sides),
    reason: readReason(reason),
    at: store.now(),
  };
  return store.transaction(() => {
    const playing = playingByHand(store, channelId, person.userId);
    const claimed = playing && claimRoll(store, playing.table, playing.player, roll);
    store.log.addRoll(claimed?.roll ?? roll);
    return playing && claimed
      ? { roll: claimed.roll, inGame: { table: playing.table, meaning: claimed.meaning } }
      : { roll };
  });
}
