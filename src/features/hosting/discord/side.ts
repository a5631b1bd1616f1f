import type { App } from "../../../discord/context.ts";
import type { DiscordHooks } from "../../../discord/hooks.ts";
import type { DiscordSide } from "../../../discord/side.ts";
import { diskRoomAt, MEGABYTE } from "../../../store/disk.ts";
import { callReferees } from "../../../tables/hooks.ts";
import { Interrupted } from "../../../work/pool.ts";
import { backUpJob, dailyBackupPath } from "../backups.ts";

/** The disk counts as filling while it has less than this free, or room for fewer copies of the database. */
const LOW = { bytes: 500 * MEGABYTE, copies: 3 };

function hooks(app: App): DiscordHooks {
  const { store, log, pool } = app;
  const { hostTroubles, sqlite } = store;
  let backedUpTo: string | undefined;

  async function backUpToday(days: number): Promise<void> {
    const now = store.now();
    const target = dailyBackupPath(sqlite.name, now);
    if (target === backedUpTo) return;
    try {
      hostTroubles.backup = (await pool.runApart(backUpJob, { now, days }, sqlite.name)) ?? undefined;
      if (hostTroubles.backup) log.error({ cause: hostTroubles.backup }, "today's backup was not made");
      else backedUpTo = target;
    } catch (error) {
      // The next start makes it.
      if (error instanceof Interrupted) return;
      hostTroubles.backup = "failed";
      log.error({ error }, "today's backup failed");
    }
  }

  return {
    async upkeep() {
      const { backupDays } = app.host;
      if (backupDays === undefined) return;
      if (backupDays > 0) await backUpToday(backupDays);
      const { freeBytes, copies } = diskRoomAt(sqlite.name);
      const isLow = freeBytes < LOW.bytes || copies < LOW.copies;
      hostTroubles.freeMegabytes = isLow ? Math.round(freeBytes / MEGABYTE) : undefined;
      if (isLow || hostTroubles.backup)
        app.deliveries.note(() => {
          for (const guildId of app.client.guilds.cache.keys()) callReferees(store, guildId);
        });
    },
  };
}

export const side: DiscordSide = { routes: [], hooks };
