import { setImmediate as nextTurn } from "node:timers/promises";
import { DiscordAPIError, RateLimitError, RESTJSONErrorCodes } from "discord.js";
import { LRUCache } from "lru-cache";
import type { App } from "../../../discord/context.ts";
import { sendDespiteAutoMod } from "../../../discord/delivery/auto-mod.ts";
import { ifEditable } from "../../../discord/delivery/editing.ts";
import { strayBoard } from "../../../discord/delivery/stray-board.ts";
import { translatorOf } from "../../../discord/language.ts";
import { markdownOf } from "../../../discord/messages/markdown.ts";
import { errorCode } from "../../../discord/rest/send.ts";
import { hasThreads, isForum, openThread } from "../../../discord/setup/places.ts";
import { at } from "../../../lib/lists.ts";
import { phrase } from "../../../lib/text/phrase.ts";
import { clip } from "../../../lib/text/typing.ts";
import { tableLane, updateLane } from "../../../store/outbox-queries.ts";
import type { OutboxRow } from "../../../store/schema/outbox.ts";
import { type Contest, contestOf, isLiveGame, type Match, namesIn } from "../contest.ts";
import { tagOf } from "../controls.ts";
import { displace, matchAt, seatMatch } from "../games.ts";
import { oweUpdate } from "../notices.ts";
import { isOpen, lastRound } from "../rules/draw.ts";
import { championshipBoard } from "./messages.ts";

/** After this many, a match is played in the championship's own channel. */
const MOST_THREADS_LOST = 2;
const REST_AFTER_REFUSAL_MS = 60_000;

/** Saves requests, and may be forgotten at any time. */
export class ChampionshipNotes {
  /** The championships that were just refused a thread. Refusals count towards a ban. */
  readonly refused = new LRUCache<number, true>({ max: 1000, ttl: REST_AFTER_REFUSAL_MS });
  /** What each board shows, by its message's id. */
  readonly shown = new LRUCache<string, string>({ max: 200 });
}

type AppWithNotes = App & { notes: ChampionshipNotes };

const isRefusal = (error: unknown): boolean => error instanceof DiscordAPIError && error.status !== 401;

/** Null if Discord will not have it. A thread has the id of the message that it starts from, as a post has. */
async function threadOf(app: AppWithNotes, contest: Contest, match: Match): Promise<string | null> {
  const { store, api, notes } = app;
  const { id, guildId, threadsIn } = contest.championship;
  if (match.displaced >= MOST_THREADS_LOST || notes.refused.has(id) || !hasThreads(app, threadsIn)) return null;
  const t = translatorOf(store, guildId);
  const values = { round: match.round, names: namesIn(contest, match) };
  const starter = { text: markdownOf(t, phrase("championship.thread", values)) };
  let { starterId } = match;
  try {
    const title = t("championship.thread", values);
    const isPost = isForum(app, threadsIn);
    starterId ??= await (isPost
      ? openThread(app, threadsIn, title)
      : api.post(threadsIn, starter, `m${match.id}+${match.displaced}`));
    store.matches.update(match.id, { starterId });
    if (!isPost) await api.startThreadFrom(threadsIn, starterId, clip(title, 100));
    return starterId;
  } catch (error) {
    const code = errorCode(error);
    if (code === RESTJSONErrorCodes.ThreadAlreadyCreatedForMessage) return starterId;
    if (!isRefusal(error)) throw error;
    if (code !== RESTJSONErrorCodes.UnknownMessage) notes.refused.set(id, true);
    else store.matches.update(match.id, { starterId: null, displaced: match.displaced + 1 });
    return null;
  }
}

/** A next game waits until its thread has been told how the last one ended. */
function needsSeating({ deliveries, outbox }: App, match: Match): boolean {
  const last = match.games.at(-1);
  if (!isOpen(match)) return false;
  if (match.channelId === null || !last) return true;
  const lane = tableLane(last.tableId);
  return !isLiveGame(last) && (deliveries.owedIn(lane).length === 0 || outbox.isFailing(lane));
}

const isUnderWay = ({ championship }: Contest): boolean =>
  championship.status === "running" && !championship.isSuspended;

/** Matches that can have no thread take turns in the championship's channel. */
async function seatMatches(app: AppWithNotes, id: number, { makesThreads }: { makesThreads: boolean }): Promise<void> {
  const { store } = app;
  const tried = new Set<number>();
  for (let contest = contestOf(store, id); isUnderWay(contest); ) {
    const match = contest.matches.find((each) => !tried.has(each.id) && needsSeating(app, each));
    if (!match) return;
    tried.add(match.id);
    if (match.channelId === null && !makesThreads) continue;
    const own = contest.championship.channelId;
    const channelId = match.channelId ?? (await threadOf(app, contest, match)) ?? own;
    const isTaken = store.tables.liveIn(channelId) !== undefined;
    if (isTaken && channelId === own) continue;
    // It may have been decided while Discord was answering.
    contest = contestOf(store, id);
    const now = contest.matches.find((each) => each.id === match.id && isOpen(each));
    if (now && isUnderWay(contest)) {
      if (isTaken) displace(store, contest, { ...now, channelId });
      else seatMatch(store, contest, now, channelId);
    }
    // Matches that have their threads wait for nothing, and a whole round of them would hold up the bot.
    await nextTurn();
    contest = contestOf(store, id);
  }
}

async function deliverBoard(app: AppWithNotes, id: number, row: OutboxRow): Promise<void> {
  const { store, api, deliveries, notes } = app;
  const contest = contestOf(store, id);
  const { championship } = contest;
  const { guildId, channelId, status } = championship;
  const t = translatorOf(store, guildId);
  const board = championshipBoard(store, t, contest);
  const [look, boardStage] = [JSON.stringify(board), `${status} ${lastRound(contest.matches)}`];
  const remember = (boardMessageId: string | null): void => {
    deliveries.note(() => store.championships.update(id, { boardMessageId, boardStage }));
  };
  const oldId =
    championship.boardMessageId ??
    (await strayBoard(api, { id: tagOf(championship), channelId }, row.at, []).catch(() => null));
  const isInPlace = oldId !== null && championship.boardStage === boardStage;
  if (isInPlace && notes.shown.get(oldId) === look) return;
  const messageId = await sendDespiteAutoMod(t, board, async (shown) => {
    if (isInPlace && (await ifEditable(api.edit(channelId, oldId, shown)))) return oldId;
    if (oldId !== null) await ifEditable(api.remove(channelId, oldId));
    remember(null);
    return api.postCurrent(channelId, shown, `c${row.id}+${oldId?.slice(-6) ?? ""}`);
  });
  remember(messageId);
  notes.shown.set(messageId, look);
}

/** Discord can make a thread wait for minutes. The seating then has a lane of its own, so that the board need not wait. */
export const SEATING = "championshipSeating";

export async function deliverSeating(app: AppWithNotes, id: number, rows: OutboxRow[]): Promise<void> {
  await seatMatches(app, id, { makesThreads: true });
  app.deliveries.settle(rows);
  app.deliveries.note(() => oweUpdate(app.store, app.store.championships.get(id)));
}

/** However many rows there are, it does whatever the championship needs now. */
export async function deliverChampionship(app: AppWithNotes, id: number, rows: OutboxRow[]): Promise<void> {
  const { store, deliveries } = app;
  const makesThreads = deliveries.owedIn(updateLane(SEATING, id)).length === 0;
  await seatMatches(app, id, { makesThreads }).catch((error: unknown) => {
    if (!(error instanceof RateLimitError)) throw error;
    store.outbox.owe({ type: "update", of: SEATING, id, guildId: store.championships.get(id).guildId });
  });
  await deliverBoard(app, id, at(rows, 0));
  app.deliveries.settle(rows);
}

/** After a try at a table's lane. The board says whom each match waits for, and a next game may be due. */
export function followMatchTable({ store, deliveries }: App, tableId: number, isShutOut: boolean): void {
  const table = store.tables.get(tableId);
  const row = table.matchId === null ? undefined : store.matches.find(table.matchId);
  if (!row) return;
  deliveries.note(() => {
    const found = isShutOut && row.channelId === table.channelId ? matchAt(store, table) : undefined;
    if (found) displace(store, found.contest, found.match);
    oweUpdate(store, { id: row.championshipId, guildId: table.guildId });
  });
}
