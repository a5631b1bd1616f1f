import { statSync, utimesSync } from "node:fs";
import type { Log } from "../lib/log.ts";
import { isLocked } from "../store/database.ts";
import { lockPathOf } from "../store/private-files.ts";
import { explainingFiles } from "./files.ts";
import { databaseInUse, readSettings } from "./settings.ts";

// A connected bot keeps its lock file's time fresh. That needs no room on the disk, and stops if the process hangs.

const PULSE_EVERY_MS = 1000;
const STALE_AFTER_MS = 20_000;
const HEARTBEAT_EVERY_MS = 2 * 60 * 1000;
const HEARTBEAT_PATIENCE_MS = 10_000;

/** Call it as soon as the lock is taken, since a bot that has crashed leaves its last pulse behind. */
export function keepPulse(
  databasePath: string,
  heartbeatUrl: string | undefined,
  isConnected: () => boolean,
  log: Log,
): () => void {
  const lockPath = lockPathOf(databasePath);
  let beatenAt = Number.NEGATIVE_INFINITY;
  const mark = (time: Date): void => {
    try {
      utimesSync(lockPath, time, time);
    } catch (error) {
      log.debug({ error }, "the lock file's time cannot be set");
    }
  };
  const beat = async (url: string): Promise<void> => {
    // The address is a secret of the uptime service, so it is never logged.
    const response = await fetch(url, { signal: AbortSignal.timeout(HEARTBEAT_PATIENCE_MS) });
    await response.body?.cancel();
    if (!response.ok) log.warn({ status: response.status }, "HEARTBEAT_URL answered with an error");
  };
  const pulse = (): void => {
    const isWell = isConnected();
    mark(isWell ? new Date() : new Date(0));
    if (!isWell || !heartbeatUrl || performance.now() - beatenAt < HEARTBEAT_EVERY_MS) return;
    beatenAt = performance.now();
    beat(heartbeatUrl).catch((error: unknown) => log.warn({ error }, "HEARTBEAT_URL could not be fetched"));
  };
  pulse();
  const timer = setInterval(pulse, PULSE_EVERY_MS);
  return () => {
    clearInterval(timer);
    mark(new Date(0));
  };
}

/** Gives the exit status of `doctor --running`. It opens neither the database nor a connection. */
export function checkRunning(): number {
  const path = databaseInUse(readSettings());
  const isAlive = explainingFiles(`Cannot look at ${lockPathOf(path)}`, () => isLocked(path));
  const isWell = isAlive && Math.abs(Date.now() - statSync(lockPathOf(path)).mtimeMs) < STALE_AFTER_MS;
  const state = isWell ? "is connected" : "is starting, cut off from Discord, or stuck";
  console.log(
    `${isWell ? "ok  " : "FAIL"}  running   ${isAlive ? `The bot on ${path} ${state}.` : `No bot runs on ${path}.`}`,
  );
  return isWell ? 0 : 1;
}
