import { PermissionsBitField } from "discord.js";
import { checkOpening, openTable, type TableOptions } from "../../tables/lobby.ts";
import type { Table } from "../../tables/schema.ts";
import { Refusal } from "../../text/phrase.ts";
import { clip } from "../../text/typing.ts";
import { errorCode } from "../api.ts";
import { seatedMessage } from "../decks/receipt.ts";
import { NEEDED } from "../permissions.ts";
import { PRESENTERS } from "../presenters.ts";
import type { Request } from "../request.ts";
import { respondAtTable } from "./respond.ts";

function checkPermissions({ interaction }: Request, place: keyof typeof NEEDED): void {
  const missing = new PermissionsBitField(interaction.appPermissions).missing(NEEDED[place]);
  const names = missing.map((name) => name.replace(/(?<=[a-z])(?=[A-Z])/g, " ")).join(", ");
  if (missing.length > 0) throw new Refusal("table.refuse.permissions", { names });
}

async function threadFor(request: Request, options: TableOptions): Promise<string> {
  const { channel } = request.interaction;
  checkPermissions(request, "newThread");
  checkOpening(request.store, options, request.person);
  await request.defer();
  const name = clip(`${request.t(PRESENTERS[options.game].title)} – ${request.person.name}`, 100);
  try {
    return await request.app.api.startThread((channel?.isThread() && channel.parentId) || request.channelId, name);
  } catch (error) {
    throw errorCode(error) === null ? error : new Refusal("table.refuse.noThread");
  }
}

export async function greetAtTable(request: Request, table: Table): Promise<void> {
  await respondAtTable(request, table, () => seatedMessage(request.store, request.t, table, request.userId));
}

/** Opens a table in this channel, or in a new thread if the channel has one already. */
export async function openTableHere(request: Request, options: TableOptions): Promise<void> {
  const isBusy = request.store.tables.liveIn(request.channelId) !== undefined;
  if (!isBusy) checkPermissions(request, request.interaction.channel?.isThread() ? "thread" : "channel");
  const channelId = isBusy ? await threadFor(request, options) : request.channelId;
  await greetAtTable(request, openTable(request.store, options, channelId, request.person));
}
