// Reads a typed or pasted command, such as `/game new kind:friendly`, in default or localized names.
import type { CommandView, OptionView } from "../protocol.ts";

export interface CommandLine {
  command: CommandView;
  /** By the options' default names. A choice that was recognised is given as its value. */
  values: Record<string, string>;
}

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export function matchingCommands(commands: CommandView[], line: string): CommandView[] {
  const typed = plain(line.slice(1).trim());
  const names = ({ label, path }: CommandView) => [plain(label), plain(path)];
  const begins = (command: CommandView) => names(command).some((name) => name.startsWith(typed));
  const found = commands.filter((command) => names(command).some((name) => name.includes(typed)));
  return found.toSorted((a, b) => Number(begins(b)) - Number(begins(a)));
}

export function readCommandLine(commands: CommandView[], line: string): CommandLine | null {
  const words = line.slice(1).trim().split(/\s+/);
  for (const command of commands) {
    const depth = command.path.split(" ").length;
    const typedName = plain(words.slice(0, depth).join(" "));
    if (typedName !== plain(command.path) && typedName !== plain(command.label)) continue;
    const values = readOptions(command.options, words.slice(depth));
    return values && { command, values };
  }
  return null;
}

/** Words before the first `name:` go to the first option. */
function readOptions(options: OptionView[], words: string[]): Record<string, string> | null {
  const texts = new Map<OptionView, string>();
  let current = options[0];
  for (const word of words) {
    const [, key = "", rest = ""] = /^([^:]+):(.*)$/.exec(word) ?? [];
    const named = options.find(({ name, label }) => plain(key) === plain(name) || plain(key) === plain(label));
    current = named ?? current;
    if (!current) return null;
    texts.set(current, named ? rest : `${texts.get(current) ?? ""} ${word}`);
  }
  return Object.fromEntries([...texts].map(([option, text]) => [option.name, chosenValue(option, text.trim())]));
}

function chosenValue({ choices }: OptionView, text: string): string {
  const wanted = plain(text.replace(/^@/, ""));
  return choices.find(({ name, value }) => wanted === plain(value) || wanted === plain(name))?.value ?? text;
}
