import { RateLimitError } from "discord.js";
import { unixSeconds } from "../../lib/text/amounts.ts";
import { type Phrase, Refusal } from "../../lib/text/phrase.ts";
import { firstAnswer, type TableOptions } from "../../tables/hooks.ts";
import { checkOpening, openTable } from "../../tables/lobby.ts";
import { findSeat, type Person, peopleAt, seatOf } from "../../tables/person.ts";
import { joinRematch, openRematch, rematchFor, rematchOptions } from "../../tables/rematch.ts";
import type { Table } from "../../tables/schema.ts";
import type { App } from "../context.ts";
import type { Request } from "../interactions/request.ts";
import { translatorOf } from "../language.ts";
import { lines } from "../messages/markdown.ts";
import type { Message } from "../messages/message.ts";
import { errorCode } from "../rest/send.ts";
import {
  insistOnMember,
  insistOnPostingHere,
  insistOnThreadsHere,
  isShutOut,
  openThread,
  threadParentOf,
} from "../setup/places.ts";
import { presenterOf } from "./presenter.ts";
import { respondAtTable, respondToMove } from "./respond.ts";
import { tableLink } from "./scene.ts";
import { sceneLines } from "./scene-lines.ts";
import { showHandInDm } from "./seat-dm.ts";

/** `greeting` is for someone who did more than sit down. */
export async function greetAtTable(request: Request, table: Table, greeting?: () => Message): Promise<void> {
  // With reserved seats, the last player to sit down deals the game.
  if (table.status !== "lobby") return respondToMove(request, table, seatOf(request.store, table, request.userId));
  await respondAtTable(request, table, () => {
    const message = greeting?.() ?? seatedGreeting(request, table);
    // Whoever joins by a command may not have the lobby in view.
    if (!table.wager || !request.isTyped || peopleAt(request.store, table).length < 2) return message;
    return { ...message, text: lines(message.text, ...sceneLines(request.t, { ...table, title: null })) };
  });
}

export function seatedGreeting({ app, t, userId }: Request, table: Table, notes: Phrase[] = []): Message {
  const greeting = firstAnswer(app, (hooks) => hooks.seatedMessage?.(t, userId, table, notes));
  return greeting ?? { text: lines(tableLink(t, table), t("table.done.seated")) };
}

/** `open` gets this channel, or a new thread if the channel has a table already. `person` may name a character. */
export async function openTableHere(
  request: Request,
  options: TableOptions,
  open = (channelId: string): Table => openTable(request.store, options, channelId, [person]),
  person: Person = request.person,
): Promise<void> {
  const { app, store, channelId } = request;
  if (!store.tables.liveIn(channelId)) {
    await insistOnPostingHere(request);
    // Finding out takes time, in which someone else may have opened one.
    if (!store.tables.liveIn(channelId)) return greetAtTable(request, open(channelId));
  }
  insistOnThreadsHere(request);
  if (request.isUnanswered) await request.defer();
  await greetAtTable(request, open(await request.waitFor(threadFor(app, options, threadParentOf(request), [person]))));
}

/** In the old table's channel, or a new thread beside it. The old table's DM then shows how the rematch stands. */
async function openRematchFromDm(request: Request, old: Table): Promise<void> {
  const { app, store, person } = request;
  const parentId = await request.waitFor(app.api.threadParentOf(old.channelId)).catch((error: unknown) => {
    throw isShutOut(error) ? new Refusal("table.refuse.rematchChannel") : error;
  });
  if (!store.tables.liveIn(old.channelId)) return void openRematch(store, old, person, old.channelId);
  await request.defer();
  openRematch(
    store,
    old,
    person,
    await request.waitFor(threadFor(app, rematchOptions(old, person), parentId, [person])),
  );
}

/** The old table's DM would not tell a player that they sit with something else at its rematch. */
async function tellOfChangedSeat(request: Request, old: Table): Promise<void> {
  const lobby = rematchFor(request.store, old, request.userId);
  if (lobby?.status !== "lobby" || !findSeat(request.store, lobby, request.userId)?.deck?.isProvisional) return;
  // An answer about the old table would become its DM, and be written over.
  request.tableId = lobby.id;
  await request.reply(seatedGreeting(request, lobby));
}

export async function askForRematch(request: Request, old: Table): Promise<void> {
  await insistOnMember(request, old.guildId);
  const { store, person } = request;
  const joined = joinRematch(store, old, person);
  if (request.inDm) {
    if (!joined) await openRematchFromDm(request, old);
    await showHandInDm(request, seatOf(store, old, person.userId));
    return tellOfChangedSeat(request, old);
  }
  if (joined) return greetAtTable(request, joined);
  return openTableHere(request, rematchOptions(old, person), (channelId) => openRematch(store, old, person, channelId));
}

/** A new thread of `parentId`, once it is sure that these people could open the table. It needs no interaction. */
export async function threadFor(
  app: App,
  options: TableOptions,
  parentId: string,
  people: readonly [Person, ...Person[]],
): Promise<string> {
  const { store } = app;
  checkOpening(store, options, people);
  const title = translatorOf(store, options.guildId)(presenterOf(options).title);
  const name = `${title} – ${people.map((person) => person.name).join(", ")}`;
  return openThread(app, parentId, name).catch((error: unknown) => {
    if (error instanceof RateLimitError)
      throw new Refusal("setup.place.threadWait", { at: unixSeconds(store.now() + error.retryAfter) });
    throw errorCode(error) === null ? error : new Refusal("table.refuse.noThread");
  });
}
