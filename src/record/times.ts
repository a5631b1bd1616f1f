import { Refusal } from "../lib/text/phrase.ts";
import { clip, fold } from "../lib/text/typing.ts";

/** Times in files are in the community's time zone, since a file cannot adapt to its reader as a message can. */
export const TIME_ZONE = "Europe/Budapest";

const MINUTE = 60_000;
const DAY = 1440 * MINUTE;
const UNITS: [words: RegExp, ms: number][] = [
  [/^(m|mins?|minutes?|p|perc(e|cel)?)$/, MINUTE],
  [/^(h|hours?|ora(ja|val)?)$/, 60 * MINUTE],
  [/^(d|days?|nap(ja|pal)?)$/, DAY],
  [/^(w|weeks?|het(e|tel)?)$/, 7 * DAY],
  [/^(mo|months?|honap(ja|pal)?)$/, 30 * DAY],
  [/^(y|years?|ev(e|vel)?)$/, 365 * DAY],
];
const MONTHS = [
  "january february march april may june july august september october november december",
  "januar februar marcius aprilis majus junius julius augusztus szeptember oktober november december",
].map((names) => names.split(" "));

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

/** Such as "3h", "a week ago" or "2 hónapja". */
function msAgo(text: string): number {
  const [, digits, word = ""] =
    /^(?=.*[\d ])(?:(?:the )?(?:last|past) |(?:az )?elmult )?(?:(\d{1,5}) ?|(?:an?|one|egy) )?([a-z]+)(?: ago| ezelott)?$/.exec(
      text,
    ) ?? [];
  return Number(digits ?? 1) * (UNITS.find(([words]) => words.test(word))?.[1] ?? Number.NaN);
}

/** Writes a date that has words in it with numbers alone, year first. With no year, it is the latest that has begun. */
function inNumbers(text: string, now: number): string {
  const today = clockTime(now).slice(0, 10);
  if (/^(today|ma)$/.test(text)) return today;
  if (/^(yesterday|tegnap)$/.test(text)) return new Date(Date.parse(today) - DAY).toISOString().slice(0, 10);
  if (/^(this month|ebben a honapban)$/.test(text)) return today.slice(0, 7);
  if (/^(this year|iden)$/.test(text)) return today.slice(0, 4);
  const parts = text
    .replace(/(?<=\d)(st|nd|rd|th)\b/, "")
    .split(/[ .,]+/)
    .filter(Boolean);
  const [word = "", year, day] = [/^[a-z]{3,}$/, /^\d{4}$/, /^\d\d?$/].map((form) =>
    parts.find((part) => form.test(part)),
  );
  const month = 1 + Math.max(...MONTHS.map((names) => names.findIndex((name) => name.startsWith(word))));
  if (!word || !month || parts.length > [word, year, day].filter(Boolean).length) return text;
  const date = [String(month), day].flatMap((part) => part?.padStart(2, "0") ?? []).join("-");
  return `${year ?? Number(today.slice(0, 4)) - Number(date > today.slice(5))}-${date}`;
}

/** The span that a typed time names: a year, a month, a day, a minute, or a moment such as "3h" ago. */
export function readSpan(typed: string, now: number): { from: number; to: number } {
  const text = fold(typed).replace(/^since | ota$|(-j?[ea]?)?tol$/g, "");
  const stamp = /^<t:(\d{1,11})(:\w)?>$/.exec(text)?.[1];
  const moment = stamp ? Number(stamp) * 1000 : Math.max(0, now - msAgo(text));
  if (!Number.isNaN(moment)) return { from: moment, to: moment };

  const [, year, ...parts] =
    /^([12]\d{3})(?:[-./] ?(\d\d?)(?:[-./] ?(\d\d?)(?:\.?[ t](\d\d?)[:.](\d\d))?)?)?\.?$/.exec(inNumbers(text, now)) ??
    [];
  const [month, day, hour, minute] = parts.map((part) => part?.padStart(2, "0"));
  const from = fromClock(`${year}-${month ?? "01"}-${day ?? "01"} ${hour ?? "00"}:${minute ?? "00"}`);
  if (Number.isNaN(from)) throw new Refusal("record.badTime", { text: clip(typed, 40) });
  const lastDay = day ?? new Date(Date.UTC(Number(year), Number(month ?? 12), 0)).getUTCDate();
  const last = fromClock(`${year}-${month ?? 12}-${lastDay} ${hour ?? 23}:${minute ?? 59}`);
  return { from, to: last + MINUTE - 1 };
}
