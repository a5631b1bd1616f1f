import type { CommandView, Locale, OptionView } from "../protocol.ts";
import { type Command, type CommandOption, isValueOption, OptionType, type ValueOption } from "../schemas/commands.ts";
import type { Guild } from "../world/guild.ts";

type Branch = Command | Exclude<CommandOption, ValueOption>;

/** A command that can be sent: a plain one, or a subcommand with the branches that lead to it. */
export interface Leaf {
  command: Command;
  path: string;
  branches: Branch[];
  options: ValueOption[];
}

const YES_AND_NO = { hu: ["Igen", "Nem"], "en-US": ["True", "False"] };

export function leavesOf(commands: Iterable<Command>): Leaf[] {
  return [...commands].flatMap((command) => {
    const descend = (branches: Branch[], options: CommandOption[]): Leaf[] => {
      const path = branches.map(({ name }) => name).join(" ");
      if (options.every(isValueOption)) return [{ command, path, branches, options }];
      return options.flatMap((next) => (isValueOption(next) ? [] : descend([...branches, next], next.options)));
    };
    return descend([command], command.options);
  });
}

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
