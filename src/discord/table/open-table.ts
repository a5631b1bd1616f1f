import { PermissionsBitField } from "discord.js";
import type { TableOptions } from "../../tables/hooks.ts";
import { openTable } from "../../tables/lobby.ts";
import type { Table } from "../../tables/schema.ts";
import { Refusal } from "../../text/phrase.ts";
import { seatedMessage } from "../decks/receipt.ts";
import { NEEDED } from "../permissions.ts";
import type { Request } from "../request.ts";
import { respondAtTable } from "./respond.ts";
import { openTableInThread } from "./threads.ts";

function checkPermissions({ interaction }: Request, place: keyof typeof NEEDED): void {
  const missing = new PermissionsBitField(interaction.appPermissions).missing(NEEDED[place]);
  const names = missing.map((name) => name.replace(/(?<=[a-z])(?=[A-Z])/g, " ")).join(", ");
  if (missing.length > 0) throw new Refusal("table.refuse.permissions", { names });
}

export async function greetAtTable(request: Request, table: Table): Promise<void> {
  await respondAtTable(request, table, () => seatedMessage(request.store, request.t, table, request.userId));
}

/** Opens a table in this channel, or in a new thread if the channel has one already. */
export async function openTableHere(request: Request, options: TableOptions): Promise<void> {
  const { app, store, interaction, channelId, person } = request;
  const { channel } = interaction;
  if (!store.tables.liveIn(channelId)) {
    checkPermissions(request, channel?.isThread() ? "thread" : "channel");
    return greetAtTable(request, openTable(store, options, channelId, [person]));
  }
  checkPermissions(request, "newThread");
  await request.defer();
  const parentId = (channel?.isThread() && channel.parentId) || channelId;
  await greetAtTable(request, await openTableInThread(app, options, parentId, [person]));
}
