import { Refusal } from "../lib/text/phrase.ts";
import { clip, fold } from "../lib/text/typing.ts";

/** Times in files are in the community's time zone, since a file cannot adapt to its reader as a message can. */
export const TIME_ZONE = "Europe/Budapest";

const MINUTE = 60_000;
const UNITS: Record<string, number> = {
  m: MINUTE,
  p: MINUTE,
  h: 60 * MINUTE,
  o: 60 * MINUTE,
  d: 1440 * MINUTE,
  n: 1440 * MINUTE,
};

let format: Intl.DateTimeFormat | undefined;

/** A time as `2026-12-24 18:30`. */
export function clockTime(time: number): string {
  // The formatter is made when first needed, since making it takes longer than checking a record.
  format ??= new Intl.DateTimeFormat("sv-SE", { timeZone: TIME_ZONE, dateStyle: "short", timeStyle: "short" });
  return format.format(time);
}

function fromClock(clock: string): number {
  const asUtc = (text: string): number => Date.parse(`${text.replace(" ", "T")}Z`);
  const wanted = asUtc(clock);
  if (Number.isNaN(wanted) || !new Date(wanted).toISOString().startsWith(clock.slice(0, 10))) return Number.NaN;
  const corrected = (guess: number): number => guess + wanted - asUtc(clockTime(guess));
  return corrected(corrected(wanted));
}

/** The span that a typed time names: a day, a minute, or a moment such as "3h" ago. */
export function readSpan(typed: string, now: number): { from: number; to: number } {
  const text = fold(typed);
  const [, count, unit = ""] =
    /^(\d{1,5}) ?(m|min|minutes?|p|perce?|h|hours?|ora|oraja|d|days?|nap|napja)( ago)?$/.exec(text) ?? [];
  const stamp = /^<t:(\d{1,11})(:\w)?>$/.exec(text)?.[1];
  const moment = stamp ? Number(stamp) * 1000 : now - Number(count) * (UNITS[unit.charAt(0)] ?? 0);
  if (!Number.isNaN(moment)) return { from: moment, to: moment };

  const [, year, ...parts] = /^(\d{4})[-./] ?(\d\d?)[-./] ?(\d\d?)\.?(?:[ t](\d\d?)[:.](\d\d))?$/.exec(text) ?? [];
  const [month, day, hour, minute] = parts.map((part) => part?.padStart(2, "0"));
  const startOf = (time: string): number => fromClock(`${year}-${month}-${day} ${time}`);
  const [from, last] = hour
    ? [startOf(`${hour}:${minute}`), startOf(`${hour}:${minute}`)]
    : [startOf("00:00"), startOf("23:59")];
  if (Number.isNaN(from)) throw new Refusal("record.badTime", { text: clip(typed, 40) });
  return { from, to: last + MINUTE - 1 };
}
