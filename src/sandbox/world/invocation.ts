// Checks a slash command as Discord's client would, and builds the data that the bot receives.

import { InteractionContextType } from "discord.js";
import { ImpossibleAction } from "../errors.ts";
import { type Command, OptionType, type ValueOption } from "../schemas/commands.ts";
import type { Channel } from "./channel.ts";
import { leavesOf } from "./command-names.ts";
import { MAX_FILE_BYTES } from "./compose.ts";
import type { Role } from "./members.ts";
import type { Upload, User } from "./message.ts";
import type { Platform } from "./platform.ts";
import { Resolved } from "./resolved.ts";

export type OptionValue = string | number | boolean | User | Role | Upload;
export type OptionValues = Record<string, OptionValue | undefined>;

interface Invocation {
  person: User;
  channel: Channel;
  /** Default names, such as "game new". */
  path: string;
  values: OptionValues;
  /** The option being typed, for autocomplete. */
  focused?: string;
}

export function isOffered(command: Command, person: User, { guild }: Channel): boolean {
  const context = guild ? InteractionContextType.Guild : InteractionContextType.BotDM;
  if (command.contexts && !command.contexts.includes(context)) return false;
  if (!guild) return Boolean(command.contexts) || command.dm_permission !== false;

  const member = guild.members.get(person.id);
  if (!member || !guild.hasCommands) return false;
  const needed = command.default_member_permissions ?? null;
  // "0" means administrators only, and nobody here is one.
  return needed === null || (BigInt(needed) !== 0n && (BigInt(needed) & ~guild.permissionsOf(member)) === 0n);
}

export function commandData(world: Platform, invocation: Invocation): object {
  const { person, channel, path } = invocation;
  const [name = ""] = path.split(" ");
  const command = world.commands.get(name);
  if (!command) throw new ImpossibleAction(`/${name} is not registered`);
  if (!isOffered(command, person, channel))
    throw new ImpossibleAction(`/${name} is not offered to ${person.name} here`);

  const leaf = leavesOf([command]).find((it) => it.path === path);
  if (!leaf) throw new ImpossibleAction(`/${path} is not registered`);

  const resolved = new Resolved(world, channel.guild);
  let options = optionData(invocation, leaf.options, resolved);
  for (const { name, type } of leaf.branches.slice(1).reverse()) options = [{ name, type, options }];
  return { id: command.id, name, type: 1, options, ...resolved.json() };
}

function optionData(invocation: Invocation, options: ValueOption[], resolved: Resolved): object[] {
  const { path, values, focused, channel } = invocation;
  const missing = options.find(({ name, required }) => required && values[name] === undefined);
  if (missing && focused === undefined) throw new ImpossibleAction(`/${path} needs ${missing.name}`);

  return Object.entries(values).flatMap(([name, value]): object[] => {
    if (value === undefined) return [];
    const option = options.find((candidate) => candidate.name === name);
    if (!option) throw new ImpossibleAction(`/${path} has no option ${name}`);
    if (name === focused) {
      if (!option.autocomplete) throw new ImpossibleAction(`/${path}: ${name} has no autocomplete`);
      return [{ name, type: option.type, value, focused: true }];
    }
    const accepted = typeof value === "object" ? resolve(channel, option, value, resolved) : plainValue(option, value);
    if (accepted === undefined) throw new ImpossibleAction(`/${path}: ${name} does not accept this value`);
    return [{ name, type: option.type, value: accepted }];
  });
}

function plainValue(option: ValueOption, value: string | number | boolean): typeof value | undefined {
  if (option.choices?.length && !option.choices.some((choice) => choice.value === value)) return undefined;
  if (typeof value === "boolean") return option.type === OptionType.boolean ? value : undefined;
  if (typeof value === "number") {
    const typed = option.type === OptionType.integer ? Number.isSafeInteger(value) : option.type === OptionType.number;
    const inRange = value >= (option.min_value ?? -Infinity) && value <= (option.max_value ?? Infinity);
    return typed && inRange ? value : undefined;
  }
  // An option is one line: the client turns pasted line breaks into spaces.
  const line = value.replace(/\r?\n/g, " ").trim();
  const fits = line.length >= (option.min_length || 1) && line.length <= (option.max_length ?? 6000);
  return option.type === OptionType.string && fits ? line : undefined;
}

function resolve(
  { guild }: Channel,
  { type }: ValueOption,
  value: User | Role | Upload,
  resolved: Resolved,
): string | undefined {
  if ("bytes" in value) {
    return type === OptionType.attachment && value.bytes.length <= MAX_FILE_BYTES ? resolved.addFile(value) : undefined;
  }
  if ("permissions" in value) {
    const inGuild = guild?.roles.has(value.id) || guild?.everyoneRole === value;
    return type === OptionType.role && inGuild ? resolved.addRole(value) : undefined;
  }
  return type === OptionType.user ? resolved.addUser(value) : undefined;
}
