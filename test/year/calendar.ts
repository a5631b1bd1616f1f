import { readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";

export const ZONE = "Europe/Budapest";
export const BACKUP_DAYS = 14;

// Day 0 is 5 January 2026. The clocks go forward on day 83, and back on day 293.

/** A time on the host's wall clock, which has to be in `ZONE`. */
export const timeOn = (day, hour, minute = 0) => new Date(2026, 0, 5 + day, hour, minute).getTime();

/** It is counted in UTC, where every day is as long as the next. */
export const dateOf = (day) => new Date(Date.UTC(2026, 0, 5 + day)).toISOString().slice(0, 10);

/** Gives a check for any day on which the bot runs: the folder has one file for each such day lately, written once. */
export function watchBackups(w) {
  const folder = join(dirname(w.path), "backups");
  const writtenAt = new Map();
  return (today) => {
    const nameOf = (day) => `daily-${dateOf(day)}.db`;
    const { mtimeMs } = statSync(join(folder, nameOf(today)));
    expect(mtimeMs, `a second backup on ${dateOf(today)}`).toBe(writtenAt.get(today) ?? mtimeMs);
    writtenAt.set(today, mtimeMs);
    const kept = [...writtenAt.keys()].filter((day) => day > today - BACKUP_DAYS);
    expect(readdirSync(folder).sort(), `the backups on ${dateOf(today)}`).toEqual(kept.map(nameOf));
  };
}
