import type { Game, GameTypes, Seat } from "../../engine/rules.ts";
import { readPerson } from "../../lib/text/names.ts";
import { Refusal } from "../../lib/text/phrase.ts";
import { bare } from "../../lib/text/typing.ts";
import { checkPlayable, checkQuestion } from "../../tables/apply-move.ts";
import { tablesOfPlayer } from "../../tables/asking.ts";
import { seatOf } from "../../tables/person.ts";
import type { SeatRow, Table } from "../../tables/schema.ts";
import type { Request } from "../interactions/request.ts";
import { translatorOf } from "../language.ts";
import { type Scene, type SeatScene, seatSceneOf } from "./scene.ts";

function speakingAt(request: Request, table: Table): Table {
  request.t = translatorOf(request.store, table.guildId);
  request.tableId = table.id;
  return table;
}

/** The table that a control's id names. From a DM, only one that the person sits at. */
export function tableById(request: Request, id: number): Table {
  const table = request.store.tables.find(id);
  if (!table || (!request.inDm && table.guildId !== request.guildId)) throw new Refusal("table.refuse.unknownControl");
  if (request.inDm) seatOf(request.store, table, request.userId);
  return speakingAt(request, table);
}

export function tableByNumber(request: Request, number: number, guildId: string = request.guildId): Table {
  const table = request.store.tables.byNumber(guildId, number);
  if (!table) throw new Refusal("table.refuse.noSuchGame", { number });
  return table;
}

/** The live table of this channel. In a DM it is the person's only running game, or the only one that `suits`. */
export function tableHere(request: Request, suits: (table: Table) => boolean = () => true): Table {
  const { tables } = request.store;
  if (request.call?.tableId !== undefined) return tableById(request, request.call.tableId);
  if (!request.inDm) {
    const table = tables.liveIn(request.channelId);
    if (!table) throw new Refusal("table.refuse.noTable");
    return speakingAt(request, table);
  }
  const running = tablesOfPlayer(request.store, request.userId).filter(({ status }) => status === "running");
  const [table, another] = running.some(suits) ? running.filter(suits) : running;
  if (!table || another) throw new Refusal(table ? "table.refuse.whichGame" : "table.refuse.noGame");
  return speakingAt(request, table);
}

/** A player at a game that they can move in. */
export interface Sitting {
  table: Table;
  seat: SeatRow;
  scene: SeatScene;
}

export function sittingAt(request: Request, table: Table, question?: number): Sitting {
  const seat = seatOf(request.store, table, request.userId);
  checkPlayable(table);
  checkQuestion(request.store, table, seat.seat, question);
  return { table, seat, scene: seatSceneOf(request.store, table, seat.seat) };
}

/** The asker's place at this channel's game, which must be `game`, with their view of it. */
export function sittingHere<T extends GameTypes>(request: Request, game: Game<T>): Sitting & { view: T["seatView"] } {
  const sitting = sittingAt(request, tableHere(request));
  if (sitting.scene.game !== game) throw new Refusal("table.refuse.otherGame");
  return { ...sitting, view: sitting.scene.seatView };
}

/** How a suggestion names a seat. */
export const seatTag = (seat: Seat): string => `#${seat + 1}`;

/** A player named by a suggestion, a mention or their name. */
export function namedSeat({ seated }: Scene, typed: string): Seat {
  // Tags first, or a player could take another's tag for a nickname.
  return (seated.find(({ seat }) => seatTag(seat) === bare(typed)) ?? readPerson(seated, typed)).seat;
}
