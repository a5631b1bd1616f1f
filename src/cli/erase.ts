import { erasePerson } from "../features/privacy/erase-person.ts";
import { eraseServer, openBusinessOf } from "../features/privacy/erase-server.ts";
import { serversOf } from "../features/privacy/holdings.ts";
import { wipeFiles } from "../features/privacy/wipe.ts";
import type { AppStore } from "../open-store.ts";
import { StartupError } from "../startup-error.ts";
import { lockDatabase } from "../store/database.ts";
import { isErased } from "../store/people-queries.ts";
import { Refusal } from "../text/phrase.ts";
import { insistOnDatabase } from "./files.ts";
import { readSettings } from "./settings.ts";
import { withStore } from "./with-store.ts";

export interface EraseOptions {
  guild: string;
  user?: string;
  force?: boolean;
}

function eraseUser(store: AppStore, guildId: string, userId: string): string[] {
  const { games, characters, copies, gold, talk, freeRolls } = erasePerson(
    store,
    { userId, guildId },
    { isHost: true },
  );
  const elsewhere = serversOf(store, { userId });
  return [
    `Erased user ${userId} on server ${guildId}. Games: ${games}. Characters: ${characters.length}. Lines of talk: ${talk}. Free rolls: ${freeRolls}.`,
    `Returned to the academy: ${copies} copies and ${gold} gold.`,
    ...(elsewhere.length > 0 ? [`They also have data on other servers, which stays: ${elsewhere.join(", ")}.`] : []),
  ];
}

function eraseGuild(store: AppStore, guildId: string, force: boolean): string[] {
  const obstacles = force ? [] : openBusinessOf(store, guildId);
  if (obstacles.length > 0) throw new Refusal("privacy.refuse.serverBusy", { obstacles });
  const rows = eraseServer(store, guildId);
  if (rows === 0) throw new Refusal("privacy.refuse.nothing");
  return [`Erased server ${guildId}: ${rows} rows.`];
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
      // An earlier try may have got no further than the rows.
      wipeFiles(store);
      console.log(
        (userId === undefined ? eraseGuild(store, guildId, force) : eraseUser(store, guildId, userId)).join("\n"),
      );
      console.log("Backups, and the messages in Discord, are not changed.");
      if (wipeFiles(store)) return 0;
      console.error(
        "The rows are gone, but the files could not be written anew. Make room on the disk, and run this again.",
      );
      return 1;
    });
  } finally {
    unlock();
  }
}
