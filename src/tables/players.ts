import { freeRoll, MAX_SIDES } from "../engine/dice.ts";
import { phrase, Refusal } from "../text/phrase.ts";
import { oneLine } from "../text/typing.ts";
import { checkPlayable, resignSeat } from "./apply-move.ts";
import { tell } from "./notices.ts";
import { type Person, personaOf, readReason, seatOf } from "./person.ts";
import type { RollRow, Table } from "./schema.ts";
import { waitingAt } from "./state.ts";
import type { TableStore } from "./store.ts";

export const MAX_TALK_LENGTH = 300;
export const MAX_TALK_A_MOVE = 5;

export function resign(store: TableStore, table: Table, userId: string): Table {
  return resignSeat(store, table, seatOf(store, table, userId).seat, "player");
}

/** Table talk: on one's own turn, to everyone. */
export function say(store: TableStore, table: Table, userId: string, typed: string): void {
  store.transaction(() => {
    const { seat, name } = seatOf(store, table, userId);
    checkPlayable(table);
    const wait = waitingAt(store, table);
    if (wait?.seat !== seat || wait.kind !== "turn") throw new Refusal("table.refuse.talkOutOfTurn");
    const text = oneLine(typed);
    if (text === "" || text.length > MAX_TALK_LENGTH)
      throw new Refusal("table.refuse.talkLength", { most: MAX_TALK_LENGTH });
    if (store.log.talk(table.id).filter(({ afterMove }) => afterMove === table.moveCount).length >= MAX_TALK_A_MOVE) {
      throw new Refusal("table.refuse.talkTooMuch", { most: MAX_TALK_A_MOVE });
    }
    store.log.addTalk({ tableId: table.id, afterMove: table.moveCount, seat, text });
    tell(store, table, [phrase("table.notice.said", { name, text })], { quiet: true });
  });
}

export function rollFreely(
  store: TableStore,
  guildId: string,
  channelId: string,
  person: Person,
  sides: number,
  reason: string,
): Omit<RollRow, "id"> {
  if (!Number.isInteger(sides) || sides < 1 || sides > MAX_SIDES) throw new Refusal("table.refuse.sides");
  const roll = {
    guildId,
    channelId,
    tableId: null,
    number: null,
    moveNumber: null,
    seat: null,
    userId: person.userId,
    character: personaOf(store, guildId, person).name,
    sides,
    result: freeRoll(sides),
    reason: readReason(reason),
    at: store.now(),
  };
  store.log.addRoll(roll);
  return roll;
}
