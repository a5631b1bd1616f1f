import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType as Type, userMention } from "discord.js";
import { readAmount } from "../../lib/text/amounts.ts";
import { Refusal } from "../../lib/text/phrase.ts";
import { languageOf, type Translate } from "../../lib/text/translate.ts";
import { clip } from "../../lib/text/typing.ts";
import type { MenuOption } from "../messages/components.ts";
import { MAX_OPTIONS } from "../messages/components.ts";
import { plain } from "../messages/markdown.ts";
import type { Field } from "./forms.ts";
import type { Given, GivenValue } from "./given.ts";
import type { Option, Suggestion } from "./options.ts";
import type { Request } from "./request.ts";
import { offered } from "./suggestions.ts";

// A command's option as a field of a form. All that it needs is in the option's definition.

const LONGEST_ONE_LINE = 300;
const LONGEST_NUMBER = 20;

const localized = (t: Translate, english: string, localizations?: { hu?: string | null } | null): string =>
  (languageOf(t) === "hu" && localizations?.hu) || english;

export function labelOf(t: Translate, { name, name_localizations }: APIApplicationCommandBasicOption): string {
  const words = localized(t, name, name_localizations).replaceAll("_", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

const choicesOf = (t: Translate, defined: APIApplicationCommandBasicOption): Suggestion[] =>
  (("choices" in defined && defined.choices) || []).map(({ name, name_localizations, value }) => ({
    name: localized(t, name, name_localizations),
    value: String(value),
  }));

export function fieldOf(request: Request, name: string, option: Option<unknown>, given: Given, needs?: string): Field {
  const { t } = request;
  const defined = option.define(name);
  const value = given[name];
  const heading = {
    name,
    label: labelOf(t, defined),
    description: localized(t, defined.description, defined.description_localizations),
    optional: !defined.required && name !== needs,
  };
  switch (defined.type) {
    case Type.Boolean: {
      if (!option.isSetting) return { ...heading, kind: "checkbox", isChecked: value === true };
      const answer = (label: string, own: string): MenuOption => ({ label, value: own, default: `${value}` === own });
      return { ...heading, kind: "choice", options: [answer(t("form.yes"), "true"), answer(t("form.no"), "false")] };
    }
    case Type.User: {
      const userIds = Array.isArray(value) ? value.map(({ userId }) => userId) : [];
      return { ...heading, kind: "people", userIds, most: option.mostPeople ?? 1 };
    }
    // These two cannot be filled in ahead, so what was given before stays unless it is replaced.
    case Type.Role:
      return { ...heading, kind: "role", optional: heading.optional || value !== undefined };
    case Type.Attachment:
      return { ...heading, kind: "file", optional: heading.optional || value !== undefined };
  }
  const typed = value === undefined ? undefined : String(value);
  const suggested = option.isOpenEnded ? [] : offered(request, option.suggest, given);
  const choices = [...new Map([...choicesOf(t, defined), ...suggested].map((each) => [each.value, each])).values()];
  if (choices.length > 0 && choices.length <= MAX_OPTIONS) {
    const options = choices.map((each) => ({ label: each.name, value: each.value, default: each.value === typed }));
    return { ...heading, kind: "choice", options };
  }
  const most = (defined.type === Type.String && defined.max_length) || LONGEST_NUMBER;
  return { ...heading, most, short: most <= LONGEST_ONE_LINE, value: typed };
}

/** A form and a button's id give a number as text, so the checks that a client makes of a typed command are made here. */
export function checkedValue(t: Translate, defined: APIApplicationCommandBasicOption, value: GivenValue): GivenValue {
  if (typeof value !== "string") return value;
  if (defined.type === Type.Boolean) return value === "true";
  if (defined.type !== Type.Integer) return value;
  const { min_value: least = 0, max_value: most = Number.MAX_SAFE_INTEGER } = defined;
  const [, sign, digits = ""] = /^(?:([-−–])|[+#])?\s*(.*)$/s.exec(value) ?? [];
  const number = (readAmount(digits) ?? Number.NaN) * (sign ? -1 : 1);
  if (number >= least && number <= most) return number;
  throw new Refusal("form.refuse.number", { label: labelOf(t, defined), text: clip(value, 30), least, most });
}

/** As markdown. */
export function shownValue(request: Request, name: string, option: Option<unknown>, given: Given): string {
  const { t } = request;
  const value = given[name];
  if (Array.isArray(value)) return value.map(({ userId }) => userMention(userId)).join(", ");
  if (typeof value === "object") return plain(value.name);
  if (typeof value === "boolean") return t(value ? "form.yes" : "form.no");
  const named = [...choicesOf(t, option.define(name)), ...offered(request, option.suggest, given)];
  return plain(clip(named.find((each) => each.value === String(value))?.name ?? String(value), 200));
}
