import { PermissionFlagsBits, type Guild as Server } from "discord.js";
import type { App } from "../../../discord/context.ts";
import type { Request } from "../../../discord/interactions/request.ts";
import { phrase } from "../../../lib/text/phrase.ts";
import type { OwedButton, Post } from "../../../store/schema/outbox.ts";
import { refereesGame } from "../../../tables/disclosure.ts";
import type { Asker, RefereeTask } from "../../../tables/hooks.ts";
import { DAY } from "../../../tables/pace.ts";
import type { TableStore } from "../../../tables/store.ts";
import { doorControls } from "../controls.ts";
import type { KnownReferee } from "../schema.ts";
import { tasksOn } from "../tasks.ts";

// Telling referees that something waits. They are told once, and not again until one of them has been to the desk or a
// day has passed. Only what is urgent comes at once.

/** Keeps the list of those who can be called true, as far as a command shows. */
export function noteReferee(request: Request): void {
  const { app, store, userId, channelId, interaction } = request;
  if (interaction.guildId === null) return;
  const person = { guildId: interaction.guildId, userId };
  const known = store.referees.find(person);
  if (!request.isReferee) {
    if (known) app.deliveries.note(() => store.referees.forget(person));
  } else if (known?.channelId !== channelId) app.deliveries.note(() => store.referees.save({ ...person, channelId }));
}

export function noteDeskVisit(request: Request, tasks: readonly RefereeTask[]): void {
  const { app, store, guildId } = request;
  noteReferee(request);
  const { knownKeys } = store.desks.of(guildId);
  // Others have yet to be called to what this referee cannot decide.
  const seen = tasks.filter((task) => knownKeys.includes(task.key) || mayDecide(store, request.asker, task));
  app.deliveries.note(() => store.desks.save({ guildId, knownKeys: seen.map(({ key }) => key), toldAt: 0 }));
}

export const mayDecide = (store: TableStore, asker: Asker, { tableId }: RefereeTask): boolean =>
  tableId === undefined ? asker.isReferee : refereesGame(store, store.tables.get(tableId), asker);

function refereeRoleOn(store: TableStore, server: Server): string | undefined {
  return server.roles.cache.get(store.people.guild(server.id).refereeRoleId ?? "")?.id;
}

/** They may have lost the role, or left, since they were last seen. */
async function isStillReferee({ store, api }: App, server: Server, userId: string): Promise<boolean> {
  const roleIds = (await api.membership(server.id, userId))?.roles;
  if (!roleIds) return false;
  const roleId = refereeRoleOn(store, server);
  if (roleId) return roleIds.includes(roleId);
  const manages = (id: string): boolean =>
    server.roles.cache.get(id)?.permissions.has(PermissionFlagsBits.ManageGuild) ?? false;
  return userId === server.ownerId || [server.id, ...roleIds].some(manages);
}

const deskButton = (): OwedButton => ({ id: doorControls.desk.id(), label: phrase("home.page.desk") });

/** A DM names what is urgent. The channel learns only that something waits. */
function callOf({ guildId, userId, channelId: lastSeenIn }: KnownReferee, tasks: readonly RefereeTask[]): Post {
  const channelId = tasks.find((task) => task.channelId)?.channelId ?? lastSeenIn;
  const urgent = tasks.filter(({ isUrgent }) => isUrgent).slice(0, MOST_NAMED);
  const text = [phrase("home.call.inChannel", { who: phrase("table.mention", { userId }) })];
  return {
    type: "post",
    guildId,
    to: { userId },
    text: [phrase("home.call.byDm", { count: tasks.length, guildId }), ...urgent.map((task) => task.text)],
    isUrgent: true,
    ifClosed: channelId === null ? undefined : { to: { channelId }, text, ping: [userId], buttons: [deskButton()] },
  };
}

const MOST_NAMED = 3;

/** For what no known referee can decide: the whole role is called in the channel, if there is one. */
function callOfRole(store: TableStore, server: Server, tasks: readonly RefereeTask[]): Post[] {
  const channelId = tasks.find((task) => task.channelId)?.channelId;
  const roleId = refereeRoleOn(store, server);
  if (!channelId || !roleId) return [];
  const text = [phrase("home.call.inChannel", { who: phrase("home.call.role", { roleId }) })];
  return [{ type: "post", guildId: server.id, to: { channelId }, text, pingRole: roleId, buttons: [deskButton()] }];
}

function newsOn(store: TableStore, guildId: string): RefereeTask[] {
  const { knownKeys, toldAt } = store.desks.of(guildId);
  const news = tasksOn(store, guildId).filter(({ key }) => !knownKeys.includes(key));
  return news.some(({ isUrgent }) => isUrgent) || store.now() - toldAt >= DAY ? news : [];
}

export async function tellReferees(app: App, guildId: string): Promise<void> {
  const { store } = app;
  const server = app.client.guilds.cache.get(guildId);
  if (!server?.available || newsOn(store, guildId).length === 0) return;
  const gone: KnownReferee[] = [];
  for (const known of store.referees.on(guildId))
    if (!(await isStillReferee(app, server, known.userId))) gone.push(known);

  app.deliveries.note(() => {
    // Asking Discord took time, so all is read again.
    const news = newsOn(store, guildId);
    if (news.length === 0) return;
    for (const known of gone) store.referees.forget(known);
    const called = store.referees.on(guildId).map((referee) => {
      const asker = { guildId, userId: referee.userId, isReferee: true };
      return { referee, tasks: news.filter((task) => mayDecide(store, asker, task)) };
    });
    const orphans = news.filter((task) => !called.some(({ tasks }) => tasks.includes(task)));
    for (const { referee, tasks } of called) if (tasks.length > 0) store.outbox.owe(callOf(referee, tasks));
    for (const post of callOfRole(store, server, orphans)) store.outbox.owe(post);
    store.desks.save({ guildId, knownKeys: tasksOn(store, guildId).map(({ key }) => key), toldAt: store.now() });
  });
}
