import { el } from "./dom.ts";

const STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

const UNITS: [Intl.RelativeTimeFormatUnit, number][] = [
  ["year", 365 * 86_400],
  ["month", 30 * 86_400],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

function relative(date: Date, locale: string): string {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, size] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / size), unit);
}

/** The style is one of the letters of Discord's `<t:…:R>`. */
export function timeElement(date: Date, style: string, locale: string): HTMLTimeElement {
  const text = style === "R" ? relative(date, locale) : date.toLocaleString(locale, STYLES[style]);
  const properties = { dateTime: date.toISOString(), title: date.toLocaleString(locale, STYLES.F) };
  return el("time", { ...properties, className: style === "R" ? "relative" : "" }, text);
}

export function refreshRelativeTimes(locale: string): void {
  for (const time of document.querySelectorAll<HTMLTimeElement>("time.relative")) {
    const text = relative(new Date(time.dateTime), locale);
    if (time.textContent !== text) time.textContent = text;
  }
}
