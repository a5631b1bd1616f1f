import type { TableOptions } from "../../tables/hooks.ts";
import { checkOpening, openTable } from "../../tables/lobby.ts";
import type { Person } from "../../tables/person.ts";
import type { Table } from "../../tables/schema.ts";
import { Refusal } from "../../text/phrase.ts";
import { clip } from "../../text/typing.ts";
import { errorCode } from "../api.ts";
import type { App } from "../context.ts";
import { translatorOf } from "../context.ts";
import { presenterOf } from "../presenters.ts";

/** Opens a table for these people in a new thread of `parentId`. It needs no interaction: the outbox posts the lobby. */
export async function openTableInThread(
  { store, api }: App,
  options: TableOptions,
  parentId: string,
  people: readonly [Person, ...Person[]],
): Promise<Table> {
  checkOpening(store, options, people);
  const title = translatorOf(store, options.guildId)(presenterOf(options).title);
  const name = clip(`${title} – ${people.map((person) => person.name).join(", ")}`, 100);
  const threadId = await api.startThread(parentId, name).catch((error: unknown) => {
    throw errorCode(error) === null ? error : new Refusal("table.refuse.noThread");
  });
  return openTable(store, options, threadId, people);
}
