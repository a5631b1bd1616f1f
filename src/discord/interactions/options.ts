import {
  type APIApplicationCommandBasicOption,
  type Attachment,
  type ChatInputCommandInteraction,
  GuildMember,
  ApplicationCommandOptionType as Type,
} from "discord.js";
import { Refusal } from "../../lib/text/phrase.ts";
import type { Person } from "../../tables/person.ts";
import type { Request } from "./request.ts";

export type Bilingual = readonly [english: string, hungarian: string];

export interface Suggestion {
  name: string;
  value: string;
}

/** Gives all that could be chosen; those that match what is typed are shown. */
export type Suggest = (request: Request, other: (option: string) => string) => Suggestion[];

/** A command's option. Its English name is its key in the command. */
export interface Option<Value> {
  define(name: string): APIApplicationCommandBasicOption;
  read(given: ChatInputCommandInteraction["options"], name: string): Value;
  suggest?: Suggest;
}

function common(name: string, hungarian: string, [description, hu]: Bilingual) {
  return {
    name,
    name_localizations: { hu: hungarian },
    description,
    description_localizations: { hu },
    required: true,
  };
}

export function optional<Value>(option: Option<Value>): Option<Value | undefined> {
  return {
    ...option,
    define: (name) => ({ ...option.define(name), required: false }),
    read: (given, name) => (given.get(name) ? option.read(given, name) : undefined),
  };
}

/** For a text or a whole number. */
export function suggesting<Value>(option: Option<Value>, suggest: Suggest): Option<Value> {
  return { ...option, suggest, define: (name) => Object.assign(option.define(name), { autocomplete: true }) };
}

export function text(
  hungarian: string,
  about: Bilingual,
  { most = 1000, suggest }: { most?: number; suggest?: Suggest } = {},
): Option<string> {
  const option: Option<string> = {
    define: (name) => ({ ...common(name, hungarian, about), type: Type.String, max_length: most }),
    read: (given, name) => given.getString(name, true),
  };
  return suggest ? suggesting(option, suggest) : option;
}

export function choice<const Value extends string>(
  hungarian: string,
  about: Bilingual,
  labels: Record<Value, Bilingual>,
): Option<Value> {
  const isOffered = (value: string): value is Value => Object.hasOwn(labels, value);
  const choices = Object.entries<Bilingual>(labels).map(([value, [name, hu]]) => ({
    value,
    name,
    name_localizations: { hu },
  }));
  return {
    define: (name) => ({ ...common(name, hungarian, about), type: Type.String, choices }),
    read(given, name) {
      const chosen = given.getString(name, true);
      if (!isOffered(chosen)) throw new RangeError(`Discord sent a choice of ${name} that was not offered`);
      return chosen;
    },
  };
}

export function integer(hungarian: string, about: Bilingual, least: number, most: number): Option<number> {
  return {
    define: (name) => ({
      ...common(name, hungarian, about),
      type: Type.Integer,
      min_value: least,
      max_value: most,
    }),
    read: (given, name) => given.getInteger(name, true),
  };
}

/** Always optional. */
export function flag(hungarian: string, about: Bilingual): Option<boolean | undefined> {
  return optional({
    define: (name) => ({ ...common(name, hungarian, about), type: Type.Boolean }),
    read: (given, name) => given.getBoolean(name, true),
  });
}

export function user(hungarian: string, about: Bilingual): Option<Person & { isBot: boolean }> {
  return {
    define: (name) => ({ ...common(name, hungarian, about), type: Type.User }),
    read(given, name) {
      const { id, displayName, bot } = given.getUser(name, true);
      const member = given.getMember(name);
      return {
        userId: id,
        name: (member instanceof GuildMember ? member.nickname : member?.nick) ?? displayName,
        isBot: bot,
      };
    },
  };
}

/** A user who will have to act, which a bot's account cannot. */
export function human(hungarian: string, about: Bilingual): Option<Person> {
  const anyone = user(hungarian, about);
  return {
    ...anyone,
    read(given, name) {
      const { isBot, ...person } = anyone.read(given, name);
      if (isBot) throw new Refusal("table.refuse.botAccount", { name: person.name });
      return person;
    },
  };
}

/** Gives the role's id. */
export function role(hungarian: string, about: Bilingual): Option<string> {
  return {
    define: (name) => ({ ...common(name, hungarian, about), type: Type.Role }),
    read: (given, name) => given.getRole(name, true).id,
  };
}

export function file(hungarian: string, about: Bilingual): Option<Attachment> {
  return {
    define: (name) => ({ ...common(name, hungarian, about), type: Type.Attachment }),
    read: (given, name) => given.getAttachment(name, true),
  };
}
