import * as z from "zod";
import { allDifferent, customId, snowflake, text } from "./rules.ts";

// Letters, arrows and the like are refused, and so are two pictures in a row.
const ONE_EMOJI = /^(?:\p{RI}{2}|[\d#*]\uFE0F?\u20E3|(?:(?:^|\u200D)(?![\d#*])\p{Emoji}(?:\p{EMod}|\uFE0F)?)+)$/u;

const emoji = z
  .object({ id: snowflake.nullish(), name: z.string().nullish() })
  .refine(({ id, name }) => Boolean(id) || ONE_EMOJI.test(name ?? ""), "invalid emoji");

const LINK_STYLE = 5;

const button = z
  .object({
    type: z.literal(2),
    style: z.int().min(1).max(LINK_STYLE),
    label: text(80).nullish(),
    emoji: emoji.nullish(),
    custom_id: customId.nullish(),
    url: z
      .url({ protocol: /^(https?|discord)$/ })
      .max(512)
      .nullish(),
    disabled: z.boolean().nullish(),
  })
  .refine(({ label, emoji }) => label || emoji, "a button needs a label or an emoji")
  .refine(
    ({ style, url, custom_id }) => (style === LINK_STYLE ? url && !custom_id : custom_id && !url),
    "a link button has only a url, and any other only a custom_id",
  );

export const selectOption = z.object({
  label: text(100),
  value: text(100),
  description: z.string().max(100).nullish(),
  emoji: emoji.nullish(),
  default: z.boolean().nullish(),
});

const select = z
  .object({
    type: z.literal(3),
    custom_id: customId,
    options: z.array(selectOption).min(1).max(25),
    placeholder: z.string().max(150).nullish(),
    min_values: z.int().min(0).max(25).default(1),
    max_values: z.int().min(1).max(25).default(1),
    disabled: z.boolean().nullish(),
  })
  .refine(({ options }) => allDifferent(options.map(({ value }) => value)), "option values must differ")
  .refine((menu) => menu.min_values <= menu.max_values, "min_values is above max_values")
  .refine((menu) => menu.max_values <= menu.options.length, "max_values is above the number of options")
  .refine((menu) => menu.options.filter((option) => option.default).length <= menu.max_values, "too many defaults");

const row = z
  .object({
    type: z.literal(1),
    components: z
      .array(z.discriminatedUnion("type", [button, select]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => components.length === 1 || components.every(({ type }) => type === 2),
    "a select needs a row of its own",
  );

export const rows = z
  .array(row)
  .max(5)
  .refine(
    (all) => allDifferent(all.flatMap(({ components }) => components.flatMap(({ custom_id }) => custom_id ?? []))),
    "custom_id must be unique in its message",
  );

export type Button = z.output<typeof button>;
export type Select = z.output<typeof select>;
export type Row = z.output<typeof row>;
