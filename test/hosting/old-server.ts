import { copyFileSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { REST, Routes } from "discord.js";
import { world } from "../support/world.ts";

export const fixture = (name) => fileURLToPath(new URL(`../fixtures/databases/${name}`, import.meta.url));

export const QUESTIONS = ["answer", "leave", "keep", "discard", "take", "vandor", "koldus"];
// Ids follow from the order, so new places go last.
const PLACES = [
  ...[...QUESTIONS, "ranks", "teams", "katica", "unsettled", "market", "lobby", "otherLobby", "history"],
  ...["turn", "official", "byHand", "held", "debt", "seated", "invented", "hints", "merged", "voided", "desk"],
  ...["played", "unplayed", "won", "cancelled", "signUp", "cup", "cup2", "cup3", "cup4"],
];

const id = (number) => String(1_200_000_000_000_000_000n + BigInt(number));

/** The server that the old databases speak of. Each place is a channel with two people of its own. */
export async function oldServer(options) {
  const w = await world(options);
  w.guild = w.discord.addGuild("Régi", { id: id(1) });
  [w.ended, w.running] = [2, 3].map((number) => w.guild.addChannel(`asztal-${number}`, { id: id(number) }));
  [w.anna, w.bela, w.referee] = ["Anna", "Béla", "Mesélő"].map((name, index) =>
    w.guild.addMember(name, { id: id(11 + index), dmId: id(21 + index), manageGuild: index === 2 }),
  );
  w.announcer = w.guild.addMember("Hirdető", { id: id(14), dmId: id(24), manageGuild: true });
  w.places = Object.fromEntries(
    PLACES.map((name, place) => {
      const people = ["Első", "Második"].map((who, seat) =>
        w.guild.addMember(`${who} ${place}`, { id: id(200 + 2 * place + seat), dmId: id(300 + 2 * place + seat) }),
      );
      return [name, { channel: w.guild.addChannel(name.toLowerCase(), { id: id(100 + place) }), people }];
    }),
  );
  w.entrants = ["cup", "cup2", "cup3", "cup4"].flatMap((name) => w.places[name].people);
  return w;
}

/** What was kept beside a database: the controls of its messages, and whatever else its generator noted. */
export const keptWith = (name) => JSON.parse(readFileSync(fixture(`${name}.json`), "utf8"));

/** Restarts the bot on an old database. */
export async function openOld(w, name) {
  await w.stop();
  copyFileSync(fixture(`${name}.db`), w.path);
  await w.start();
}

/** Puts a message with the controls that the old version sent into a channel or a DM. */
export async function oldMessage(w, name, key, where) {
  const components = keptWith(name)[key];
  const rest = new REST({ api: w.discord.apiUrl, hashSweepInterval: 0, handlerSweepInterval: 0 });
  await rest.setToken(w.discord.token).post(Routes.channelMessages(where.id), { body: { content: key, components } });
  return where.history.at(-1);
}
