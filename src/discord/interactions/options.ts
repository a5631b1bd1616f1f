import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType as Type } from "discord.js";
import * as z from "zod";
import { at } from "../../lib/lists.ts";
import { Refusal } from "../../lib/text/phrase.ts";
import type { Person } from "../../tables/person.ts";
import { type GivenValue, Member, Upload } from "./given.ts";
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
  read(given: GivenValue | undefined): Value;
  suggest?: Suggest;
  /** Its suggestions are only examples, so a form has it typed and not picked. */
  isOpenEnded?: boolean;
  /** No is not the same as leaving it out, so a form cannot make it a box to tick. */
  isSetting?: boolean;
  /** How many people a form lets one pick, where a typed command takes one. */
  mostPeople?: number;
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
    read: (given) => (given === undefined ? undefined : option.read(given)),
  };
}

/** For a text or a whole number. */
export function suggesting<Value>(option: Option<Value>, suggest: Suggest): Option<Value> {
  return { ...option, suggest, define: (name) => Object.assign(option.define(name), { autocomplete: true }) };
}

export const openEnded = <Value>(option: Option<Value>): Option<Value> => ({ ...option, isOpenEnded: true });

export function text(
  hungarian: string,
  about: Bilingual,
  { most = 1000, suggest }: { most?: number; suggest?: Suggest } = {},
): Option<string> {
  const option: Option<string> = {
    define: (name) => ({ ...common(name, hungarian, about), type: Type.String, max_length: most }),
    read: (given) => z.string().parse(given),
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
    read(given) {
      const chosen = z.string().parse(given);
      if (!isOffered(chosen)) throw new RangeError("Discord sent a choice that was not offered");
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
    read: (given) => z.int().parse(given),
  };
}

/** Always optional. */
export function flag(hungarian: string, about: Bilingual): Option<boolean | undefined> {
  return optional({
    define: (name) => ({ ...common(name, hungarian, about), type: Type.Boolean }),
    read: (given) => z.boolean().parse(given),
  });
}

/** Yes or no; left out, it stays as it was. */
export const setting = (hungarian: string, about: Bilingual): Option<boolean | undefined> => ({
  ...flag(hungarian, about),
  isSetting: true,
});

export function user(hungarian: string, about: Bilingual): Option<Member> {
  return {
    define: (name) => ({ ...common(name, hungarian, about), type: Type.User }),
    read: (given) => z.tuple([Member]).parse(given)[0],
  };
}

/** Users who will have to act, which a bot's account cannot. */
export function humans(hungarian: string, about: Bilingual, mostPeople: number): Option<Person[]> {
  const asPerson = ({ isBot, ...person }: Member): Person => {
    if (isBot) throw new Refusal("table.refuse.botAccount", { name: person.name });
    return person;
  };
  return { ...user(hungarian, about), mostPeople, read: (given) => z.array(Member).parse(given).map(asPerson) };
}

export function human(hungarian: string, about: Bilingual): Option<Person> {
  const one = humans(hungarian, about, 1);
  return { ...one, read: (given) => at(one.read(given), 0) };
}

/** Gives the role's id. */
export function role(hungarian: string, about: Bilingual): Option<string> {
  return {
    define: (name) => ({ ...common(name, hungarian, about), type: Type.Role }),
    read: (given) => z.string().parse(given),
  };
}

export function file(hungarian: string, about: Bilingual): Option<Upload> {
  return {
    define: (name) => ({ ...common(name, hungarian, about), type: Type.Attachment }),
    read: (given) => Upload.parse(given),
  };
}
