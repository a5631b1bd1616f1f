import { join } from "node:path";
import { startApp } from "../src/app.ts";
import { createCharacter } from "../src/features/registry/characters.ts";
import { makeGrant } from "../src/features/registry/grants.ts";
import { cancelTrade, confirmTrade, draftTrade } from "../src/features/registry/trades.ts";
import { createLog } from "../src/lib/log.ts";
import { openStore } from "../src/open-store.ts";
import { startLoopback } from "../src/sandbox/loopback.ts";
import { resign, rollFreely } from "../src/tables/players.ts";
import type { TableStore } from "../src/tables/store.ts";
import { untimed } from "./background.ts";
import { median, progress, rounded } from "./measure.ts";
import { dealTable } from "./tables.ts";

const ROUNDS = 25;

/** Every command that lists something, with its options. */
const LISTINGS = (player: object): [string, object?][] => [
  ["rolls"],
  ["rolls", { user: player }],
  ["leaderboard"],
  ["games"],
  ["leaderboard", { official: true }],
  ["character show"],
  ["game list"],
  ["collection"],
  ["trade list"],
  ["shop"],
  ["academy list"],
  ["audit"],
  ["referee games"],
  ["referee log"],
  ["referee collection", { player }],
  ["referee copy", { card: "Harcos", serial: 1 }],
];

/** The worst case: the same two people made all of it, in one channel. */
function addHistory(store: TableStore, guildId: string, channelId: string, ids: [string, string], games: number): void {
  const [proposer, partner] = ids.map((id, seat) =>
    createCharacter(store, guildId, id, { name: `K${seat}`, number: null }),
  );
  const asked = { referee: { guildId, userId: "1", isReferee: true }, character: proposer, reason: "mérés" };
  makeGrant(store, asked, { action: "give", cards: [{ card: "Harcos", serial: 1 }], makers: {}, price: 0 });
  for (let game = 0; game < games; game += 1) {
    resign(store, dealTable(store, guildId, channelId, ids), ids[game % 2]);
    rollFreely(store, guildId, channelId, { userId: ids[0], name: "Anna" }, 6, "mérés");
    makeGrant(store, asked, { action: "gold", gold: 1 });
    const terms = { proposer, partner, gives: { gold: 1, cards: [] }, asks: { gold: 0, cards: [] } };
    const { id } = draftTrade(store, channelId, terms);
    confirmTrade(store, id, ids[0]);
    (game % 2 ? confirmTrade : cancelTrade)(store, id, ids[1]);
  }
  store.sqlite.exec("delete from outbox");
}

async function serverWith(folder: string, games: number) {
  const discord = await startLoopback({ keepHistory: false });
  const guild = discord.addGuild("Lanawin");
  const channel = guild.addChannel("asztal");
  const [anna, bela] = ["Anna", "Béla"].map((name) => guild.addMember(name, { manageGuild: true }));
  const store = openStore(join(folder, `reads-${games}.db`));
  await untimed(() => store.transaction(() => addHistory(store, guild.id, channel.id, [anna.id, bela.id], games)));
  const log = createLog("warn", process.stderr);
  const floodLimit = { burst: 1e6, perSecond: 1e6 };
  const bot = await startApp({ token: discord.token, apiUrl: discord.apiUrl, store, log, floodLimit });
  return {
    listings: LISTINGS(anna).map(([command, values = {}]) => ({
      name: [command, ...Object.keys(values)].join(" "),
      async time(): Promise<number> {
        const start = performance.now();
        await anna.command(channel, command, values);
        await bot.idle();
        return performance.now() - start;
      },
    })),
    async close(): Promise<void> {
      await bot.stop();
      await discord.close();
      store.close();
    },
  };
}

export async function benchReads(folder: string, games: number) {
  progress(`Storing ${games} games and ${10 * games}, with as many free rolls, grants and offers…`);
  const [small, large] = [await serverWith(folder, games), await serverWith(folder, 10 * games)];
  const results = [];
  for (const [index, { name, time }] of small.listings.entries()) {
    const times: [number, number][] = [];
    for (let round = 0; round < ROUNDS; round += 1) times.push([await time(), await large.listings[index].time()]);
    const [before, after] = [0, 1].map((side) => median(times.map((pair) => pair[side])));
    progress(`/${name}: ${rounded(before)} ms, then ${rounded(after)} ms`);
    results.push({ name, ratio: after / before, after });
  }
  await Promise.all([small.close(), large.close()]);
  const [worst] = results.sort((a, b) => b.ratio - a.ratio);
  return {
    readTimeAtTenfoldHistory: rounded(worst.ratio),
    worstRead: worst.name,
    slowestReadMs: rounded(Math.max(...results.map(({ after }) => after))),
  };
}
