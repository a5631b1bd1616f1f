import { PermissionsBitField } from "discord.js";
import type { TableOptions } from "../../tables/hooks.ts";
import { checkOpening, openTable } from "../../tables/lobby.ts";
import type { Person } from "../../tables/person.ts";
import type { Table } from "../../tables/schema.ts";
import { Refusal } from "../../text/phrase.ts";
import { clip } from "../../text/typing.ts";
import { errorCode } from "../api.ts";
import type { App } from "../context.ts";
import { translatorOf } from "../context.ts";
import { seatedMessage } from "../decks/receipt.ts";
import { NEEDED } from "../permissions.ts";
import { presenterOf } from "../presenters.ts";
import type { Request } from "../request.ts";
import { respondAtTable } from "./respond.ts";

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
  await greetAtTable(
    request,
    await openTableInThread(app, options, parentId, [person], (slow) => request.waitFor(slow)),
  );
}

/** Opens a table for these people in a new thread of `parentId`. It needs no interaction: the outbox posts the lobby. */
export async function openTableInThread(
  { store, api }: App,
  options: TableOptions,
  parentId: string,
  people: readonly [Person, ...Person[]],
  waitFor: (slow: Promise<string>) => Promise<string> = (slow) => slow,
): Promise<Table> {
  checkOpening(store, options, people);
  const title = translatorOf(store, options.guildId)(presenterOf(options).title);
  const name = clip(`${title} – ${people.map((person) => person.name).join(", ")}`, 100);
  const threadId = await waitFor(api.startThread(parentId, name)).catch((error: unknown) => {
    throw errorCode(error) === null ? error : new Refusal("table.refuse.noThread");
  });
  return openTable(store, options, threadId, people);
}
