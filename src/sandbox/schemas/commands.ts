import { Locale } from "discord.js";
import * as z from "zod";
import { allDifferent, text } from "./rules.ts";

export const OptionType = {
  subcommand: 1,
  group: 2,
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  role: 8,
  number: 10,
  attachment: 11,
} as const;

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u, "a name is 1 to 32 letters, digits, - or _")
  .refine((value) => value === value.toLowerCase(), "a name is lower case");

const localized = (value: z.ZodType<string>) => z.partialRecord(z.enum(Locale), value.nullable()).nullish();

const labels = z.object({
  name,
  name_localizations: localized(name),
  description: text(100),
  description_localizations: localized(text(100)),
});

type Labels = z.output<typeof labels>;

/** Siblings need different names in every language. */
function namesDiffer(siblings: readonly Labels[]): boolean {
  const spoken = new Set(siblings.flatMap((it) => Object.keys(it.name_localizations ?? {})));
  const locales = Object.values(Locale).filter((locale) => spoken.has(locale));
  const namesIn = (locale: Locale) => siblings.map((it) => it.name_localizations?.[locale] ?? it.name);
  return allDifferent(siblings.map((it) => it.name)) && locales.map(namesIn).every(allDifferent);
}

const choice = z.object({
  name: text(100),
  name_localizations: localized(text(100)),
  value: z.union([text(100), z.number()]),
});

function choiceType(optionType: number): string | undefined {
  if (optionType === OptionType.string) return "string";
  return optionType === OptionType.integer || optionType === OptionType.number ? "number" : undefined;
}

const { subcommand: SUBCOMMAND, group: GROUP, ...VALUE_TYPES } = OptionType;

const valueOption = labels
  .extend({
    type: z.enum(VALUE_TYPES),
    required: z.boolean().nullish(),
    choices: z.array(choice).max(25).nullish(),
    autocomplete: z.boolean().nullish(),
    min_value: z.number().nullish(),
    max_value: z.number().nullish(),
    min_length: z.int().min(0).max(6000).nullish(),
    max_length: z.int().min(1).max(6000).nullish(),
  })
  .refine((it) => !(it.autocomplete && it.choices?.length), "choices and autocomplete exclude each other")
  .refine((it) => !it.autocomplete || choiceType(it.type), "this type has no autocomplete")
  .refine(
    (it) => (it.choices ?? []).every(({ value }) => typeof value === choiceType(it.type)),
    "a choice must have its option's type",
  );

function requiredFirst(options: readonly { type: number; required?: boolean | null }[]): boolean {
  return options.every((option, index) => !option.required || index === 0 || options[index - 1]?.required);
}

const optionList = <Option extends Labels & { type: number }>(option: z.ZodType<Option>) =>
  z
    .array(option)
    .max(25)
    .refine(namesDiffer, "option names must differ")
    .refine(requiredFirst, "required options come first")
    .nullish()
    .transform((options) => options ?? []);

const subcommand = labels.extend({ type: z.literal(SUBCOMMAND), options: optionList(valueOption) });
const group = labels.extend({ type: z.literal(GROUP), options: optionList(subcommand) });
const anyOption = z.discriminatedUnion("type", [valueOption, subcommand, group]);

export type ValueOption = z.output<typeof valueOption>;
export type CommandOption = z.output<typeof anyOption>;

export function isValueOption(option: CommandOption): option is ValueOption {
  return option.type !== SUBCOMMAND && option.type !== GROUP;
}

/** Of each localized text, only the longest version counts towards a command's size. */
function longest(fallback: string, localizations: Labels["name_localizations"]): number {
  return Math.max(fallback.length, ...Object.values(localizations ?? {}).map((version) => version?.length ?? 0));
}

function size(node: Labels & { options?: CommandOption[]; choices?: ValueOption["choices"] }): number {
  return [
    longest(node.name, node.name_localizations),
    longest(node.description, node.description_localizations),
    ...(node.choices ?? []).map((it) => longest(it.name, it.name_localizations) + String(it.value).length),
    ...(node.options ?? []).map(size),
  ].reduce((sum, part) => sum + part);
}

const command = labels
  .extend({
    type: z.literal(1).default(1),
    options: optionList(anyOption),
    default_member_permissions: z.union([z.string().regex(/^\d+$/), z.int()]).nullish(),
    dm_permission: z.boolean().nullish(),
    contexts: z
      .array(z.literal([0, 1, 2]))
      .min(1)
      .nullish(),
    integration_types: z.array(z.literal([0, 1])).nullish(),
  })
  .refine(
    ({ options }) => options.every(isValueOption) || !options.some(isValueOption),
    "subcommands and values cannot be mixed",
  )
  .refine((it) => size(it) <= 8000, "a command holds over 8000 characters");

export const commandList = z.array(command).max(100).refine(namesDiffer, "command names must differ");

export type Command = z.output<typeof command> & { id: string };
