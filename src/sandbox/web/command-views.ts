import type { CommandView, Locale, OptionView } from "../protocol.ts";
import { OptionType, type ValueOption } from "../schemas/commands.ts";
import type { Leaf } from "../world/command-names.ts";
import type { Guild } from "../world/guild.ts";

const YES_AND_NO = { hu: ["Igen", "Nem"], "en-US": ["True", "False"] };

export function commandView({ path, branches, options }: Leaf, guild: Guild, locale: Locale): CommandView {
  const last = branches.at(-1);
  return {
    path,
    label: branches.map((branch) => branch.name_localizations?.[locale] ?? branch.name).join(" "),
    description: last?.description_localizations?.[locale] ?? last?.description ?? "",
    options: options.map((option) => optionView(option, guild, locale)),
  };
}

function optionView(option: ValueOption, guild: Guild, locale: Locale): OptionView {
  const choices = choicesOf(option, guild, locale);
  return {
    name: option.name,
    label: option.name_localizations?.[locale] ?? option.name,
    description: option.description_localizations?.[locale] ?? option.description,
    kind: choices ? "choice" : inputKind(option),
    required: option.required ?? false,
    autocomplete: option.autocomplete ?? false,
    choices: choices ?? [],
    min: option.min_value ?? option.min_length ?? null,
    max: option.max_value ?? option.max_length ?? null,
  };
}

function inputKind({ type }: ValueOption): OptionView["kind"] {
  if (type === OptionType.attachment) return "file";
  if (type === OptionType.integer) return "integer";
  return type === OptionType.number ? "number" : "text";
}

function choicesOf({ type, choices }: ValueOption, guild: Guild, locale: Locale): OptionView["choices"] | null {
  switch (type) {
    case OptionType.boolean:
      return YES_AND_NO[locale].map((name, index) => ({ name, value: String(index === 0) }));
    case OptionType.user:
      return [...guild.members.values()].map(({ person }) => ({ name: person.name, value: person.id }));
    case OptionType.role:
      return [...guild.roles.values()].map(({ id, name }) => ({ name, value: id }));
    default:
      if (!choices?.length) return null;
      return choices.map((it) => ({ name: it.name_localizations?.[locale] ?? it.name, value: String(it.value) }));
  }
}
