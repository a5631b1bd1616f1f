import type { Seat } from "../../../engine/rules.ts";
import { at } from "../../../lib/lists.ts";
import type { Catalogue } from "../catalogue.ts";
import { type Card, type CardEntry, NAMED, type Rank, type StepEntry } from "../ruleset.ts";
import type { Forecast } from "../steps/forecast.ts";
import { STEPS } from "../steps/index.ts";
import { triggersAmong } from "../triggers/index.ts";
import type { SeatView } from "../view.ts";
import type { Usefulness } from "./outlook.ts";

/** What an effect is likely to do to whoever applies it, and to each of its targets. */
export function forecastsOf(catalogue: Catalogue, source: Card | Rank): { onSelf: Forecast[]; onTargets: Forecast[] } {
  const steps = catalogue.entry(source).effect?.steps ?? [];
  const forecast = ({ do: name, count = 1 }: StepEntry): Forecast => STEPS[name].forecast(count);
  return {
    onSelf: steps.filter(({ on }) => on !== undefined).map(forecast),
    onTargets: steps.filter(({ on }) => on !== "self").map(forecast),
  };
}

/** What awaits a target of `sender`'s card or rank, their triggers included. */
export function threatOf({ catalogue, players }: SeatView, source: Card | Rank, sender: Seat): Forecast[] {
  const triggers = triggersAmong(catalogue, at(players, sender).ranks, source);
  return [...forecastsOf(catalogue, source).onTargets, ...triggers.flatMap(({ trigger }) => trigger.threat ?? [])];
}

/** Whether a card or rank does something to the whole table, teammates too. */
export function hurtsEveryone(catalogue: Catalogue, source: Card | Rank): boolean {
  const { effect } = catalogue.entry(source);
  if (!effect || NAMED[effect.aim] > 0) return false;
  return forecastsOf(catalogue, source).onTargets.some((forecast) => Object.keys(forecast).length > 0);
}

function workOutUsefulness(catalogue: Catalogue, { name, points, effect, answer }: CardEntry): Usefulness {
  if (!effect) return { inReserve: answer ? (answer.does === "cancel" ? 0.5 : 1) : 0, trims: false };
  const { onSelf, onTargets } = forecastsOf(catalogue, name);
  const keepsHand =
    onSelf.every(({ actions }) => actions) && !onTargets.some(({ loot, exchanges }) => loot || exchanges);
  const worths = effect.steps.map(({ do: step, on, count = 1 }) =>
    on === undefined || step === "act" ? (STEPS[step].inReserve?.(count) ?? 0) : 0,
  );
  return { inReserve: Math.max(...worths), trims: points === 1 && keepsHand && !hurtsEveryone(catalogue, name) };
}

const usefulness = new WeakMap<CardEntry, Usefulness>();

export function usefulnessOf(catalogue: Catalogue, card: Card): Usefulness {
  const entry = catalogue.card(card);
  const known = usefulness.get(entry) ?? workOutUsefulness(catalogue, entry);
  usefulness.set(entry, known);
  return known;
}
