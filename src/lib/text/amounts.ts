import { bare } from "./typing.ts";

// The one reader of typed amounts: gold, quantities and serials.

const UNIT = / ?(?:arany|gold|darab|db|példány|copies|pont|points?|x|×)$/i;
/** Groups of three with one separator throughout, then perhaps decimals of zero after another. */
const GROUPED = /^([1-9]\d{0,2}([ .,'’])\d{3}(?:\2\d{3}){0,2})(?:(?!\2)[.,](?:00?|[-–]))?$/;
const UNGROUPED = /^(\d{1,12})(?:[.,](?:00?|[-–]))?$/;
const EXPONENT = /^(\d)(?:[.,](\d+))?e\+?(0?\d)$/i;

/**
 * A whole number as people and spreadsheets write it: `2480`, `2 480 arany`, `2.480,00`, `2.480E+03`. Undefined for
 * anything else, such as a fraction, `2k`, or `2E+03`, which may have lost digits.
 */
export function readAmount(typed: string): number | undefined {
  const text = bare(typed.normalize("NFKC")).replace(UNIT, "");
  const [, first, decimals = "", exponent] = EXPONENT.exec(text) ?? [];
  if (first) {
    const value = Number(`${first}.${decimals}e${exponent}`);
    return decimals.length >= Number(exponent) && Number.isInteger(value) ? value : undefined;
  }
  const digits = (GROUPED.exec(text) ?? UNGROUPED.exec(text))?.[1];
  return digits === undefined ? undefined : Number(digits.replace(/\D/g, ""));
}

/** Never 0 or 100 for what is not certain. */
export const percent = (chance: number): number =>
  chance > 0 && chance < 1 ? Math.min(99, Math.max(1, Math.round(100 * chance))) : 100 * chance;

/** A time as Discord's timestamps take it. */
export const unixSeconds = (ms: number): number => Math.round(ms / 1000);
