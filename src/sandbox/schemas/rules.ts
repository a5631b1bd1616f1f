import * as z from "zod";

/** Discord trims most texts, so one made of spaces counts as empty. */
export const text = (max: number) => z.string().max(max).regex(/\S/, "must not be blank");

export const snowflake = z.string().regex(/^\d{1,20}$/, "must be a snowflake");

export const customId = z.string().min(1).max(100);

export function allDifferent(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}
