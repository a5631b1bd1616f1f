import { registryWorld } from "../registry/steps.ts";
import { belongings, fund } from "../registry/support.ts";

export const reason = "döntés";
export const ask = (w, person, command, values, where) => w.run(person, `championship ${command}`, values, where);
export const state = async (w) =>
  JSON.parse(w.file(await ask(w, w.referee, "export", { number: 1 }, w.office ?? w.channel), ".json"));
export const openMatches = async (w) =>
  (await state(w)).rounds.flatMap(({ matches }) => matches).filter(({ by }) => by === null);
export const placeOf = (w, { channelId }) => w.channel.threads.find(({ id }) => id === channelId) ?? w.channel;
export const named = (w, name) => w.entrants.find((person) => person.name === name);
export const goldOf = (w, ...names) => names.map((name) => belongings(w, named(w, name)).gold);

/** A referee's command that asks first, and its button. */
export const rule = async (w, command, values) =>
  w.confirm(w.referee, await ask(w, w.referee, command, { reason, ...values }));

/** Each entrant has 1,000 gold before the fee. */
export async function signedUp(terms, count = 2) {
  const w = await registryWorld({ expectErrors: terms.name === "baj" });
  const more = Array.from({ length: Math.max(0, count - 4) }, (_, number) => w.guild.addMember(`Vitéz ${number}`));
  w.entrants = [w.anna, w.bela, w.cili, w.dani, ...more].slice(0, count);
  for (const person of w.entrants) fund(w, person, { cards: "Harcos" });
  await ask(w, w.referee, "new", { name: "Téli kupa", ...terms });
  for (const person of w.entrants) await w.press(person, "Join");
  return w;
}

export async function begun(terms, count = 2, prepare = () => {}) {
  const w = await signedUp(terms, count);
  await prepare(w);
  await ask(w, w.referee, "start");
  return w;
}

export async function getReady(w, match) {
  for (const name of match.players) await w.run(named(w, name), "game join", {}, placeOf(w, match));
}

/** The other player resigns. */
export async function playGame(w, match, winner = match.players[0]) {
  await getReady(w, match);
  await w.run(
    named(
      w,
      match.players.find((name) => name !== winner),
    ),
    "game resign",
    {},
    placeOf(w, match),
  );
}

export async function playOut(w, winnerOf = ({ players }) => players[0]) {
  for (let open = await openMatches(w); open.length > 0; open = await openMatches(w)) {
    const match = open.find(({ channelId }) => channelId !== null);
    await playGame(w, match, winnerOf(match));
  }
  return state(w);
}
