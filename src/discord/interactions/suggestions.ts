import { ENGLISH_NAMES } from "../../lib/text/english-names.ts";
import { orRefusal, Refusal } from "../../lib/text/phrase.ts";
import { bare, clip, fold, plainName } from "../../lib/text/typing.ts";
import { MAX_OPTIONS } from "../messages/components.ts";
import type { Given } from "./given.ts";
import type { Suggest, Suggestion } from "./options.ts";
import type { Request } from "./request.ts";

const MAX_LABEL = 100;

/** All that could be chosen, beside what the other options hold. */
export function offered(request: Request, suggest: Suggest | undefined, given: Given): Suggestion[] {
  const other = (name: string): string => {
    const value = given[name] ?? "";
    return Array.isArray(value) ? (value[0]?.userId ?? "") : String(value);
  };
  const all = orRefusal(() => suggest?.(request, other) ?? []);
  return all instanceof Refusal ? [] : all;
}

/** The suggestions that hold every word typed so far, in their label or in their card's English name. */
export function matching(request: Request, suggest: Suggest | undefined, given: Given, typed: string): Suggestion[] {
  const parts = fold(typed)
    .split(/[ ,;]+/)
    .map(bare)
    .map(plainName);
  const holdsAll = ({ name, value }: Suggestion): boolean => {
    const searched = `${fold(name)} ${plainName(name)} ${fold(ENGLISH_NAMES.get(value) ?? "")}`;
    return parts.every((part) => searched.includes(part));
  };
  return offered(request, suggest, given)
    .filter(holdsAll)
    .slice(0, MAX_OPTIONS)
    .map(({ name, value }) => ({ name: clip(name, MAX_LABEL), value }));
}

/** A client sends a suggestion's label instead of its value when the command is pasted, recalled or edited. */
export function takeBackLabel(request: Request, suggest: Suggest, given: Given, typed: string): string {
  const all = offered(request, suggest, given);
  // Values first, or a nickname could pass for another player's tag.
  if (all.some(({ value }) => value === typed)) return typed;
  return all.find(({ name }) => fold(clip(name, MAX_LABEL)) === fold(typed))?.value ?? typed;
}
