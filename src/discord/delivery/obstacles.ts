import { type Client, GatewayDispatchEvents as Dispatch, Events } from "discord.js";
import * as z from "zod";
import { showAgain } from "../../tables/failing-channel.ts";
import type { TableStore } from "../../tables/store.ts";
import type { App } from "../context.ts";

const MAY_OPEN_THE_WAY = [
  Dispatch.GuildRoleUpdate,
  Dispatch.GuildRoleDelete,
  Dispatch.GuildMemberUpdate,
  Dispatch.ChannelUpdate,
  Dispatch.ThreadUpdate,
];

const change = z.object({
  guild_id: z.string().optional(),
  id: z.string().optional(),
  thread_metadata: z.object({ locked: z.boolean().optional() }).optional(),
});

function guildOfLane(store: TableStore, lane: string): string | undefined {
  const owed = store.outbox.inLane(lane)[0]?.owed;
  return owed && ("guildId" in owed ? owed.guildId : store.tables.get(owed.tableId).guildId);
}

/**
 * Follows the changes on a server that shut the bot out or let it back in. They are taken as they come from the
 * gateway, because discord.js drops those of a thread that it has not cached.
 */
export function watchObstacles(client: Client, app: App, handle: (work: () => void) => void): void {
  const { store, outbox } = app;
  const on = (event: Dispatch, react: (changed: z.infer<typeof change>) => void): void => {
    client.ws.on(event, (data: unknown) => handle(() => react(change.parse(data))));
  };
  const retry = (guildId?: string): void => {
    outbox.retrySoon((lane) => guildOfLane(store, lane) === guildId);
    for (const hooks of app.hooks) hooks.onAccessChanged?.(guildId);
  };
  // A board that cannot be delivered is what stops a table's clock.
  const probe = (tableId?: number): void => {
    if (tableId !== undefined) store.outbox.owe({ type: "board", tableId, quiet: true });
  };

  for (const event of MAY_OPEN_THE_WAY) on(event, ({ guild_id }) => retry(guild_id));
  on(Dispatch.GuildCreate, ({ id }) => retry(id));

  on(Dispatch.ThreadUpdate, ({ id = "", thread_metadata }) => {
    if (thread_metadata?.locked) probe(store.tables.liveIn(id)?.id);
  });
  for (const event of [Dispatch.ChannelDelete, Dispatch.ThreadDelete])
    on(event, ({ id = "" }) => probe(store.tables.liveIn(id)?.id));
  on(Dispatch.ChannelDelete, ({ id = "" }) => {
    for (const tableId of app.hooks.flatMap((hooks) => hooks.tablesUnder?.(id) ?? [])) probe(tableId);
  });
  on(Dispatch.GuildDelete, ({ id = "" }) =>
    store.transaction(() => {
      for (const table of store.tables.liveOnServer(id)) probe(table.id);
    }),
  );

  // With no server in common, the players' DMs looked closed.
  const welcomeBack = (guildId: string): void => {
    for (const table of store.tables.liveOnServer(guildId)) {
      for (const { userId } of store.tables.seats(table.id))
        if (userId !== null) store.people.updateDm(userId, { closedUntil: 0, hasLeft: false });
      showAgain(store, table);
    }
  };
  client.on(Events.GuildCreate, ({ id }) => handle(() => store.transaction(() => welcomeBack(id))));
}
