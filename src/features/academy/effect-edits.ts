import {
  isAimPart,
  MAX_STEPS,
  ONCE_WORD,
  OWN_WORD,
  partsOf,
  writeAim,
} from "../../games/negyvenes/notation/definitions.ts";
import { Refusal } from "../../lib/text/phrase.ts";
import { fold } from "../../lib/text/typing.ts";
import type { Draft } from "./schema.ts";

// What the menus do to a draft's rule. They work on its text, so that what was typed and what was picked mix freely.

export interface EffectParts {
  isOnce: boolean;
  aim: string | undefined;
  steps: string[];
}

export function effectIn({ rule }: Draft): EffectParts {
  const parts = partsOf(rule);
  const isOnce = fold(parts[0] ?? "") === ONCE_WORD;
  const rest = parts.slice(isOnce ? 1 : 0);
  return { isOnce, aim: rest.find(isAimPart), steps: rest.filter((part) => !isAimPart(part)) };
}

const isOwnStep = (step: string): boolean => fold(step).startsWith(`${fold(OWN_WORD)} `);
export const needsAim = (steps: readonly string[]): boolean => !steps.every(isOwnStep);

/** The aim comes and goes with the steps that need it. */
function withEffect(draft: Draft, { aim = writeAim("another"), steps }: EffectParts): Draft {
  const parts = [...(draft.kind === "rank" ? [ONCE_WORD] : []), ...(needsAim(steps) ? [aim] : []), ...steps];
  return { ...draft, rule: parts.join("; ") };
}

export const withAim = (draft: Draft, aim: string): Draft => withEffect(draft, { ...effectIn(draft), aim });

/** A step that is there already only gets its new number. */
export function withStep(draft: Draft, step: string): Draft {
  const effect = effectIn(draft);
  const kindOfStep = (text: string): string => fold(text).replace(/ ?\d+$/, "");
  const place = effect.steps.findIndex((other) => kindOfStep(other) === kindOfStep(step));
  if (place < 0 && effect.steps.length >= MAX_STEPS)
    throw new Refusal("academy.refuse.enoughSteps", { most: MAX_STEPS });
  return withEffect(draft, { ...effect, steps: place < 0 ? [...effect.steps, step] : effect.steps.with(place, step) });
}

export function withoutStep(draft: Draft, step: string): Draft {
  const effect = effectIn(draft);
  return withEffect(draft, { ...effect, steps: effect.steps.filter((other) => stepMark(other) !== step) });
}

/** Short and plain enough for a button's id, whatever was typed. */
export const stepMark = (step: string): string =>
  fold(step)
    .replace(/[^a-z\d]/g, "")
    .slice(0, 30);
