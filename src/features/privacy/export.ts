import { isoTime } from "../../store/personal-data.ts";
import type { TableStore } from "../../tables/store.ts";
import { serversOf } from "./declared-rows.ts";

/** All that is stored of a person, on every server, and nothing that they may not know. */
export function exportPerson(store: TableStore, userId: string): string {
  const { personalData } = store;
  const servers = serversOf(store, userId).map((guildId) =>
    Object.assign({ guildId }, ...personalData.map((data) => data.exportOnServer?.({ guildId, userId }))),
  );
  const heading = { version: 1, userId, exportedAt: isoTime(store.now()) };
  const ofUser = personalData.map((data) => data.exportOfUser?.(userId));
  return `${JSON.stringify(Object.assign(heading, ...ofUser, { servers }), null, 1)}\n`;
}
