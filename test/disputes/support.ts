import { dealOfficial, registryWorld } from "../registry/steps.ts";
import { fund } from "../registry/support.ts";
import { textOf } from "../support/world.ts";

export const complaint = "my Tükör was never offered";
export const HOUR = 60 * 60_000;

export const dispute = (w, person, where, more) => w.run(person, "game dispute", { reason: complaint, ...more }, where);

/** Presses Rule on the board, then a ruling, and gives a reason in its form. */
export async function ruleThat(w, label, { by = w.referee, where, reason = "I have looked" } = {}) {
  const { reply } = await w.press(by, /^(Rule|Mesélői döntés)$/, w.board(where));
  return w.fill(by, await w.press(by, label, reply), reason);
}

/** Anna and Béla have 1,000 gold each, and play for 100. Anna has brought `specials` and `ranks`. */
export async function staked({ specials = ["Harcos", "Tükör"], ranks, world, ...options } = {}) {
  const w = await registryWorld(world);
  fund(w, w.anna, { cards: "Harcos, Tükör, Pap" });
  for (const person of [w.bela, w.cili]) fund(w, person);
  await dealOfficial(w, [[w.anna, specials, ranks], [w.bela]], { stake: 100, ...options });
  return w;
}

export const tasksOf = (w) => w.store.hooks.flatMap((hooks) => hooks.refereeTasks?.(w.guild.id) ?? []);
export const minutesLeft = (w, deadline = w.table().deadline) => Math.round((deadline - w.store.now()) / 60_000);
export const lastDm = (person) => person.sees(person.dm).at(-1);
export const boardText = (w, where) => textOf(w.board(where));

/** Gives the servers whose referees are called from now on. */
export function watchCalls(w) {
  const calls = [];
  w.store.hooks.push({ onRefereeNeeded: (guildId) => calls.push(guildId) });
  return calls;
}
