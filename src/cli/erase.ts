import { erasePerson } from "../features/privacy/erase-person.ts";
import { eraseServer, obstaclesOnServer } from "../features/privacy/erase-server.ts";
import { WIPE_RETRIES, wipeFiles } from "../features/privacy/wipe.ts";
import { StartupError } from "../lib/startup-error.ts";
import { Refusal } from "../lib/text/phrase.ts";
import { lockDatabase } from "../store/database.ts";
import { isErased } from "../store/people-queries.ts";
import type { TableStore } from "../tables/store.ts";
import { insistOnDatabase } from "./files.ts";
import { readSettings } from "./settings.ts";
import { withStore } from "./with-store.ts";

export interface EraseOptions {
  guild: string;
  user?: string;
  force?: boolean;
}

function eraseUser(store: TableStore, guildId: string, userId: string): string[] {
  const erased = erasePerson(store, { userId, guildId }, { isHost: true });
  const { isEmpty, games, talk, freeRolls, losses, staysOn } = erased;
  if (isEmpty) throw new Refusal("privacy.refuse.nothing");
  const reports = losses.flatMap(({ forHost }) => forHost ?? []);
  const counts = [`Games: ${games}.`, ...reports.map(({ count }) => count)].join(" ");
  return [
    `Erased user ${userId} on server ${guildId}. ${counts} Lines of talk: ${talk}. Free rolls: ${freeRolls}.`,
    ...reports.map(({ line }) => line),
    ...(staysOn.length > 0 ? [`They also have data on other servers, which stays: ${staysOn.join(", ")}.`] : []),
  ];
}

function eraseGuild(store: TableStore, guildId: string, force: boolean): string[] {
  const obstacles = force ? [] : obstaclesOnServer(store, guildId);
  if (obstacles.length > 0) throw new Refusal("privacy.refuse.serverBusy", { obstacles });
  const rows = eraseServer(store, guildId);
  if (rows === 0) throw new Refusal("privacy.refuse.nothing");
  return [`Erased server ${guildId}: ${rows} rows.`];
}

function wipeOnceFree(store: TableStore): boolean {
  for (let tries = 0; tries < WIPE_RETRIES.count; tries += 1) {
    if (wipeFiles(store)) return true;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, WIPE_RETRIES.pauseMs);
  }
  return wipeFiles(store);
}

/** Gives the exit status. The bot may be running, unless live games are to go from under it. */
export function erase({ guild: guildId, user: userId, force = false }: EraseOptions): number {
  const { DATABASE_PATH: path } = readSettings();
  if (userId !== undefined && (!/^\d{1,20}$/.test(userId) || isErased(userId)))
    throw new StartupError("--user takes a user's id, which is digits only.");
  if (userId !== undefined && force)
    throw new StartupError("--force is for a whole server. A person's games must end first; a referee can void them.");
  insistOnDatabase(path);
  const unlock = force ? lockDatabase(path, "--force needs the bot to be stopped first.") : () => {};
  try {
    return withStore(path, guildId, (store) => {
      let isWiped: boolean;
      try {
        const lines = userId === undefined ? eraseGuild(store, guildId, force) : eraseUser(store, guildId, userId);
        console.log(lines.join("\n"));
        console.log("Backups, and the messages in Discord, are not changed. A restore repeats this erasure.");
      } finally {
        // Also after a refusal: an earlier try may have got no further than the rows.
        isWiped = wipeOnceFree(store);
      }
      if (isWiped) return 0;
      console.error(
        "The rows are gone, but their traces are still in the files. Let any backup finish, mend what `negyvenes doctor` finds, and run this again.",
      );
      return 1;
    });
  } finally {
    unlock();
  }
}
