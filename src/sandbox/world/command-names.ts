// How a client makes sense of a command's name in a text.
import { type Command, type CommandOption, isValueOption } from "../schemas/commands.ts";
import type { Platform } from "./platform.ts";

type Named = Command | CommandOption;

/** The default names of the command that `words` begin with. */
function pathAmong(level: Named[], [word, ...rest]: string[], namesOf: (named: Named) => unknown[]): string | null {
  const found = level.find((named) => namesOf(named).includes(word));
  if (!found) return null;
  const below = "options" in found ? found.options.filter((option) => !isValueOption(option)) : [];
  if (below.length === 0) return found.name;
  const path = pathAmong(below, rest, namesOf);
  return path && `${found.name} ${path}`;
}

/** The command that a typed line names. A client knows the default names, and those of its own language. */
export function commandTyped(world: Platform, text: string, locale: string): string | null {
  if (!text.startsWith("/")) return null;
  return pathAmong([...world.commands.values()], text.slice(1).split(" "), ({ name, name_localizations }) => [
    name,
    ...Object.entries(name_localizations ?? {}).flatMap(([language, local]) => (language === locale ? [local] : [])),
  ]);
}

/** The commands that a click reaches. A mention needs a whole command by its default names, and that command's id. */
export function commandsMentioned(world: Platform, text: string): string[] {
  return [...text.matchAll(/(?<!\\)<\/([^:<>\n]+):(\d+)>/g)].flatMap(([, path = "", id]) => {
    const same = [...world.commands.values()].filter((command) => command.id === id);
    return pathAmong(same, path.split(" "), ({ name }) => [name]) === path ? [path] : [];
  });
}
