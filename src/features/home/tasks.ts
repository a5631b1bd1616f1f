import { unixSeconds } from "../../lib/text/amounts.ts";
import { phrase } from "../../lib/text/phrase.ts";
import { canOnlyBeVoided } from "../../tables/apply-move.ts";
import { isChannelFailing } from "../../tables/failing-channel.ts";
import type { RefereeTask, TableHooks } from "../../tables/hooks.ts";
import { DAY } from "../../tables/pace.ts";
import type { Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { fullName } from "../registry/characters.ts";
import { doorControls, requestControls } from "./controls.ts";
import { openRequestsOn } from "./requests.ts";

// What waits at the referees' desk.

/** A game by hand with nothing at stake leaves the desk after this long. It can still be confirmed. */
const UNCONFIRMED_SHOWN_MS = 14 * DAY;
/** A game that is paused with no end comes to the desk once nobody has moved in it for this long. */
const FORGOTTEN_MS = 7 * DAY;

type TableTrouble = "heldStake" | "heldStakeUntil" | "debt" | "unconfirmed" | "restored" | "unreachable" | "paused";

/** No clock ends a referee's pause, or that of a restore. */
function isForgotten(store: TableStore, { id, paused, wakeAt, openedAt }: Table): boolean {
  return paused && wakeAt === null && store.now() - Math.max(openedAt, store.log.lastPlayerMoveAt(id)) >= FORGOTTEN_MS;
}

function tableTask(table: Table, trouble: TableTrouble, deadline = 0): RefereeTask {
  const { id: tableId, number, channelId } = table;
  return {
    key: `${trouble}:${tableId}`,
    text: phrase(`home.task.${trouble}`, { number, channelId, at: unixSeconds(deadline) }),
    buttons: [{ id: doorControls.deskTable.id(tableId), label: phrase("table.inbox.open", { number }) }],
    channelId: trouble === "unreachable" ? undefined : channelId,
    tableId,
  };
}

function tableTasks(store: TableStore, guildId: string): RefereeTask[] {
  const held = store.heldStakes.onServer(guildId).map((table) => {
    const deadline = store.heldStakes.at(table.id)?.deadline;
    if (deadline) return tableTask(table, "heldStakeUntil", deadline);
    return tableTask(table, table.mode === "hand" && !table.confirmed ? "unconfirmed" : "heldStake");
  });
  const unconfirmed = store.desks
    .unconfirmed(guildId, store.now() - UNCONFIRMED_SHOWN_MS)
    .filter(({ id }) => !store.heldStakes.at(id));
  const stuck = store.tables.liveOnServer(guildId).flatMap((table) => {
    if (canOnlyBeVoided(table)) return tableTask(table, "restored");
    if (isChannelFailing(store, table.id)) return tableTask(table, "unreachable");
    return isForgotten(store, table) ? tableTask(table, "paused") : [];
  });
  const debts = store.debts.tablesAwaitingReferee(guildId).map((table) => tableTask(table, "debt"));
  // The clocks of a table under inquiry stand, and whoever opened the inquiry lists it.
  return [...held, ...debts, ...unconfirmed.map((table) => tableTask(table, "unconfirmed")), ...stuck].filter(
    ({ tableId = 0 }) => store.tables.get(tableId).inquirySince === null,
  );
}

const requestTasks = (store: TableStore, guildId: string): RefereeTask[] =>
  openRequestsOn(store, guildId).map(({ asked: { id, userId, channelId }, character }) => ({
    key: `request:${id}`,
    text: phrase("home.task.request", { userId, name: fullName(character) }),
    buttons: [{ id: requestControls.goodsRequest.id(id), label: phrase("home.request.open") }],
    channelId,
  }));

/** Every feature's, the urgent ones first. */
export const tasksOn = (store: TableStore, guildId: string): RefereeTask[] =>
  store.hooks
    .flatMap((hooks) => hooks.refereeTasks?.(guildId) ?? [])
    .sort((a, b) => Number(b.isUrgent ?? false) - Number(a.isUrgent ?? false));

export const homeHooks = (store: TableStore): TableHooks => ({
  refereeTasks: (guildId) => [...tableTasks(store, guildId), ...requestTasks(store, guildId)],
  onRefereeNeeded: (guildId) => store.outbox.owe({ type: "update", of: "desk", id: 0, guildId }),
  // One may have been granted since the backup, and a referee would then grant it again unawares.
  onRestore: () => store.goodsRequests.removeAll(),
});
