import { join } from "node:path";
import { enter, MAX_ENTRANTS } from "../src/features/championships/signup.ts";
import { createCharacter, readNaming } from "../src/features/registry/characters.ts";
import { makeGrant } from "../src/features/registry/grants.ts";
import { openStore } from "../src/open-store.ts";
import { Arena } from "./arena.ts";
import { dealAll } from "./load.ts";
import { progress, rounded } from "./measure.ts";

/** Each thread starts from a post, and a channel takes one a second. */
const PATIENCE_MS = 180_000;

export async function benchChampionship(folder: string) {
  const path = join(folder, "championship.db");
  const store = openStore(path);
  const arena = await Arena.open(true);
  try {
    const { guild, discord } = arena;
    const channel = guild.addChannel("kupa");
    const referee = guild.addMember("Mesélő", { manageGuild: true });
    const people = Array.from({ length: MAX_ENTRANTS }, (_, number) => guild.addMember(`Vitéz ${number}`));
    await dealAll(arena, store);
    await arena.startBot("../bin/negyvenes.js", ["start"], { DATABASE_PATH: path, LOG_LEVEL: "warn" });
    arena.enforceLimits();
    await referee.command(channel, "championship new", { name: "Kupa" });
    store.transaction(() => {
      for (const { id, name } of people) {
        const character = createCharacter(store, guild.id, id, readNaming(name));
        const asked = {
          referee: { guildId: guild.id, userId: referee.id, isReferee: true },
          character,
          reason: "mérés",
        };
        makeGrant(store, asked, { action: "give", cards: [{ card: "alappakli", serial: null }], makers: {}, price: 0 });
        enter(store, store.championships.lastIn(channel.id).id, { userId: id, name });
      }
    });

    progress(`A championship of ${MAX_ENTRANTS} starts, among 20 moves a second…`);
    const hasLobby = ({ history }): boolean => history.some(({ embeds }) => embeds.length > 0);
    const times: number[] = [];
    let isDone = false;
    const pressing = (async () => {
      while (!isDone) times.push(...(await arena.press(20, 2)));
    })();
    const start = performance.now();
    await referee.command(channel, "championship start");
    await discord
      .until(() => channel.threads.filter(hasLobby).length === MAX_ENTRANTS / 2, PATIENCE_MS)
      .finally(() => {
        isDone = true;
      });
    const seconds = (performance.now() - start) / 1000;
    await pressing;
    return {
      championshipMissedDeadlines: discord.stats.missedDeadlines,
      championshipPresses: times.length,
      championshipSlowestBoardMs: rounded(Math.max(...times)),
      championshipRoundStartSeconds: rounded(seconds),
    };
  } finally {
    await arena.close();
    store.close();
  }
}
