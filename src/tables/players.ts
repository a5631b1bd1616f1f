import { freeRoll, MAX_SIDES } from "../engine/dice.ts";
import type { Standing } from "../engine/rules.ts";
import { GAMES } from "../games/index.ts";
import type { Store } from "../store/store.ts";
import { phrase, Refusal } from "../text/phrase.ts";
import { oneLine } from "../text/typing.ts";
import { applyMove, checkPlayable, checkRunning, playOn } from "./apply-move.ts";
import { tell } from "./notices.ts";
import { type Person, personaOf, readReason, seatOf } from "./person.ts";
import type { RollRow, Table } from "./schema.ts";

export const MAX_TALK_LENGTH = 300;
export const MAX_TALK_A_MOVE = 5;

export function resign(store: Store, table: Table, userId: string): Table {
  const { seat } = seatOf(store, table, userId);
  checkRunning(table);
  return applyMove(store, table.id, {
    seat,
    move: GAMES[table.game].rules.resignation(table.state),
    madeBy: "player",
    evenIfPaused: true,
  });
}

/** Table talk: on one's own turn, to everyone. */
export function say(store: Store, table: Table, userId: string, typed: string): void {
  store.transaction(() => {
    const { seat, name } = seatOf(store, table, userId);
    checkPlayable(table);
    const wait = GAMES[table.game].rules.waitingFor(table.state);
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

/** It takes effect at once, also on a question that is open now. */
export function setStanding(store: Store, guildId: string, userId: string, changes: Partial<Standing>): Standing {
  return store.transaction(() => {
    const wasAsked = store.people.member(guildId, userId).answers === "ask";
    const standing = store.people.updateMember(guildId, userId, changes);
    for (const table of store.tables.liveOf(userId)) {
      if (table.guildId !== guildId || table.status !== "running" || table.paused) continue;
      // The board shows who is on automatic, but must not stir when "always" turns into "never".
      if (wasAsked !== (standing.answers === "ask"))
        store.outbox.owe({ type: "board", tableId: table.id, quiet: true });
      playOn(store, table);
    }
    return standing;
  });
}

export function rollFreely(
  store: Store,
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
