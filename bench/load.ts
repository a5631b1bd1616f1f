import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, GatewayIntentBits, Routes } from "discord.js";
import { startApp } from "../src/app.ts";
import { createLog } from "../src/lib/log.ts";
import { openStore } from "../src/open-store.ts";
import { controlsOf } from "../src/sandbox/loopback.ts";
import { stateOf } from "../src/tables/state.ts";
import type { TableStore } from "../src/tables/store.ts";
import { Arena } from "./arena.ts";
import { median, progress, quantile, rounded } from "./measure.ts";
import { dealTable } from "./tables.ts";

const STEADY = { perSecond: 20, seconds: 5, rounds: 4 };
export const BURST = { perSecond: 200, seconds: 10 };
/** In bursts. */
export const GROWTH = { from: 5, to: 20 };
const DRAIN_PATIENCE_MS = 180_000;

/** Deals every table, and lets a bot with no rate limit post the first boards and hands. */
export async function dealAll(arena: Arena, store: TableStore): Promise<void> {
  for (const { channel, players } of arena.tables)
    dealTable(store, arena.guild.id, channel.id, [players[0].id, players[1].id]);
  const { token, apiUrl } = arena.discord;
  const bot = await startApp({ token, apiUrl, store, log: createLog("warn", process.stderr), requestsPerSecond: 1000 });
  await bot.idle();
  await bot.stop();
}

async function postFixedBoards(arena: Arena, board: object): Promise<void> {
  const { token, apiUrl: api } = arena.discord;
  const { rest } = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api, globalRequestsPerSecond: 1e6 } });
  rest.setToken(token);
  for (const { channel } of arena.tables) await rest.post(Routes.channelMessages(channel.id), { body: board });
}

/** Seconds until nothing is owed any more. */
async function drained(store: TableStore): Promise<number> {
  const start = performance.now();
  while (store.outbox.lanes().length > 0 && performance.now() - start < DRAIN_PATIENCE_MS) await sleep(250);
  return (performance.now() - start) / 1000;
}

/** Tables where a press was not stored, or the newest board or either newest hand is not what Discord shows. */
function tablesBehind(arena: Arena, store: TableStore): number {
  return arena.tables.filter(({ channel, players, board, presses }) => {
    const table = store.tables.liveIn(channel.id);
    const { id, moveCount } = table;
    const state = stateOf(store, table);
    const hasBoard = board !== null && controlsOf(board)[0].custom_id.includes(`:${id}:${moveCount}:`);
    const hasHands = players.every((player, seat) =>
      player
        .sees(player.dm)
        .at(-1)
        ?.content.includes(`: ${state.players[seat].hand.join(", ")}\n`),
    );
    return moveCount !== presses + 1 || !hasBoard || !hasHands;
  }).length;
}

export async function benchLoad(folder: string, bursts: number, perSecond: number) {
  const path = join(folder, "load.db");
  const store = openStore(path);
  const [ours, empty] = [await Arena.open(), await Arena.open()];
  try {
    progress("Opening 1,000 tables…");
    await dealAll(ours, store);
    const { content, embeds, components } = ours.tables[0].board;
    const fixed = { content, embeds, components, allowed_mentions: { parse: [] } };
    await postFixedBoards(empty, fixed);
    await ours.startBot("../bin/negyvenes.js", ["start"], { DATABASE_PATH: path, LOG_LEVEL: "warn" });
    await empty.startBot("empty-bot.js", [], { BOARD: JSON.stringify(fixed) });
    for (const arena of [ours, empty]) arena.enforceLimits();
    const { stats } = ours.discord;

    progress("20 moves a second, the two bots in turn…");
    for (const arena of [ours, empty]) await arena.press(STEADY.perSecond, STEADY.seconds);
    const limitedBefore = stats.limitedRequests;
    const times = { ours: [] as number[], empty: [] as number[] };
    for (let round = 0; round < STEADY.rounds; round += 1) {
      times.ours.push(...(await ours.press(STEADY.perSecond, STEADY.seconds)));
      await drained(store);
      times.empty.push(...(await empty.press(STEADY.perSecond, STEADY.seconds)));
    }
    const limitedRequestsPerMove = rounded((stats.limitedRequests - limitedBefore) / times.ours.length);
    const memoryMb = [ours.memoryMb()];
    const emptyBotMemoryMb = empty.memoryMb();

    const burstTimes: number[] = [];
    const drains: number[] = [];
    let peakMemoryMb = 0;
    let behind = 0;
    for (let burst = 1; burst <= bursts; burst += 1) {
      progress(`Burst ${burst} of ${bursts}: ${perSecond} moves a second, then the outbox drains…`);
      burstTimes.push(...(await ours.press(perSecond, BURST.seconds)));
      peakMemoryMb = Math.max(peakMemoryMb, ours.memoryMb());
      drains.push(await drained(store));
      behind += tablesBehind(ours, store);
      memoryMb.push(ours.memoryMb());
    }
    return {
      boardTimeVsEmptyBot: rounded(median(times.ours) / median(times.empty)),
      boardMs: rounded(median(times.ours)),
      emptyBotBoardMs: rounded(median(times.empty)),
      boardP99Ms: rounded(quantile(times.ours, 0.99)),
      limitedRequestsPerMove,
      missedDeadlines: stats.missedDeadlines + behind,
      burstBoardMs: rounded(median(burstTimes)),
      burstBoardP99Ms: rounded(quantile(burstTimes, 0.99)),
      drainSeconds: rounded(median(drains)),
      throttledRequests: stats.throttledRequests,
      memoryVsEmptyBot: rounded(memoryMb[0] / emptyBotMemoryMb),
      emptyBotMemoryMb,
      ...(bursts >= GROWTH.to && { memoryGrowth: rounded(memoryMb[GROWTH.to] / memoryMb[GROWTH.from]) }),
      memoryMb,
      peakMemoryMb: Math.max(peakMemoryMb, ...memoryMb),
    };
  } finally {
    await Promise.all([ours.close(), empty.close()]);
    store.close();
  }
}
