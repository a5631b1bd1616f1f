import {
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import type { Given } from "./given.ts";
import type { Bilingual, Option } from "./options.ts";
import type { Request } from "./request.ts";
import { takeBackLabel } from "./suggestions.ts";

interface Heading {
  name: Bilingual;
  about: Bilingual;
  /** Also offered in DMs. */
  inDms?: boolean;
}

export interface Command extends Heading {
  options: Record<string, Option<unknown>>;
  run(request: Request, given: Given): Promise<void>;
}

export interface Group extends Heading {
  subcommands: Command[];
}

export type Commands = readonly (Command | Group)[];

/** A command is data, and its handler's argument types follow from its options. */
export function command<Args extends object = Record<never, never>>(
  definition: Heading & {
    options?: { [Name in keyof Args]: Option<Args[Name]> };
    run(request: Request, args: Args): Promise<void>;
  },
): Command {
  const options: Command["options"] = definition.options ?? {};
  return {
    ...definition,
    options,
    run(request, given) {
      const read = (name: string, option: Option<unknown>): unknown => {
        const value = option.read(given[name]);
        return option.suggest && typeof value === "string"
          ? takeBackLabel(request, option.suggest, given, value)
          : value;
      };
      const args = Object.fromEntries(Object.entries(options).map(([name, option]) => [name, read(name, option)]));
      // Each key of `options` was read by its own option, which is the very thing that `Args` states.
      return definition.run(request, args as Args);
    },
  };
}

function heading({ name: [name, hungarian], about: [description, hu] }: Heading) {
  return { name, name_localizations: { hu: hungarian }, description, description_localizations: { hu } };
}

const optionsOf = ({ options }: Command) => Object.entries(options).map(([name, option]) => option.define(name));

export function definitionOf(entry: Command | Group): RESTPostAPIChatInputApplicationCommandsJSONBody {
  return {
    ...heading(entry),
    integration_types: [ApplicationIntegrationType.GuildInstall],
    contexts: entry.inDms
      ? [InteractionContextType.Guild, InteractionContextType.BotDM]
      : [InteractionContextType.Guild],
    options:
      "subcommands" in entry
        ? entry.subcommands.map((sub) => ({
            ...heading(sub),
            type: ApplicationCommandOptionType.Subcommand,
            options: optionsOf(sub),
          }))
        : optionsOf(entry),
  };
}

/** `path` is its default names, such as `game new`. */
export function findCommand(all: Commands, path: string): Command | undefined {
  const [name, subcommand] = path.split(" ");
  const entry = all.find((candidate) => candidate.name[0] === name);
  return entry && "subcommands" in entry ? entry.subcommands.find((sub) => sub.name[0] === subcommand) : entry;
}
