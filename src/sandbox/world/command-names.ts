// How a client finds a command by its name.
import { type Command, type CommandOption, isValueOption, type ValueOption } from "../schemas/commands.ts";
import type { Platform } from "./platform.ts";

type Branch = Command | Exclude<CommandOption, ValueOption>;

/** A command that can be sent: a plain one, or a subcommand with the branches that lead to it. */
export interface Leaf {
  command: Command;
  path: string;
  branches: Branch[];
  options: ValueOption[];
}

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

/** The command that a typed line names. A client knows the default names, and those of its own language. */
export function commandTyped(world: Platform, text: string, locale: string): string | undefined {
  const words = text.startsWith("/") ? text.slice(1).split(" ") : [];
  const isTyped = ({ name, name_localizations }: Branch, depth: number): boolean =>
    name === words[depth] ||
    Object.entries(name_localizations ?? {}).some(([language, local]) => language === locale && local === words[depth]);
  return leavesOf(world.commands.values()).find(({ branches }) => branches.every(isTyped))?.path;
}

/** The commands that a click reaches. A mention needs a whole command by its default names, and that command's id. */
export function commandsMentioned(world: Platform, text: string): string[] {
  const leaves = leavesOf(world.commands.values());
  return [...text.matchAll(/(?<!\\)<\/([^:<>\n]+):(\d+)>/g)].flatMap(
    ([, path, id]) => leaves.find((leaf) => leaf.path === path && leaf.command.id === id)?.path ?? [],
  );
}
