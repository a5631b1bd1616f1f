import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, GatewayIntentBits, Routes } from "discord.js";
import { startApp } from "../src/app.ts";
import { Painter } from "../src/discord/pictures/painter.ts";
import { createLog } from "../src/lib/log.ts";
import { openStore } from "../src/open-store.ts";
import { controlsOf } from "../src/sandbox/loopback.ts";
import type { Table } from "../src/tables/schema.ts";
import { stateOf } from "../src/tables/state.ts";
import type { TableStore } from "../src/tables/store.ts";
import { Arena } from "./arena.ts";
import { untimed } from "./background.ts";
import { median, progress, quantile, rounded } from "./measure.ts";
import { dealTable } from "./tables.ts";

const STEADY = { perSecond: 20, seconds: 5, rounds: 4 };
export const BURST = { perSecond: 200, seconds: 10 };
const OVERLOAD = { perSecond: 600, seconds: 5 };
/** Until its first quiet spell, Node collects as seldom as it did while it loaded. */
const SETTLING_MS = 20_000;
/** Caches and the allocator's pools fill during these, so growth is counted from there. */
const WARMING_BURSTS = 5;
const DRAIN_PATIENCE_MS = 180_000;

/** Setting up is not measured, and is much quicker with no pictures. */
class BusyPainter extends Painter {
  override get backlog(): number {
    return Number.POSITIVE_INFINITY;
  }
}

/** Deals every table, and lets a bot with no rate limit post the first boards and hands. */
export const dealAll = (arena: Arena, store: TableStore, pace?: Table["pace"]): Promise<void> =>
  untimed(async () => {
    for (const { channel, players } of arena.tables)
      dealTable(store, arena.guild.id, channel.id, [players[0].id, players[1].id], pace);
    const { token, apiUrl } = arena.discord;
    const [log, painter] = [createLog("error", process.stderr), new BusyPainter()];
    const bot = await startApp({ token, apiUrl, store, log, painter, requestsPerSecond: 1000 });
    await drained(store);
    await bot.stop();
    await painter.close();
    if (store.outbox.lanes().length > 0) throw new Error("the first boards and hands were not all sent");
  });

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

/** Requests that count against Discord's limit, for each press of Draw. The bot's own start is left out. */
export async function benchRequests(folder: string) {
  const perMoveAt = async (pace: Table["pace"]): Promise<number> => {
    const path = join(folder, `requests-${pace}.db`);
    const [store, arena] = [openStore(path), await Arena.open({ tables: 10 })];
    try {
      await dealAll(arena, store, pace);
      await arena.startOurBot(path);
      await drained(store);
      const before = arena.discord.stats.limitedRequests;
      // Slowly enough that no DM's change is merged into its next.
      const { length: moves } = await arena.press(10, 4);
      await drained(store);
      return rounded((arena.discord.stats.limitedRequests - before) / moves);
    } finally {
      await arena.close();
      store.close();
    }
  };
  return { limitedRequestsPerMove: await perMoveAt("live"), limitedRequestsPerSlowMove: await perMoveAt("slow") };
}

async function steadily(ours: Arena, empty: Arena, store: TableStore) {
  progress("20 moves a second, the two bots in turn…");
  const times = { ours: [] as number[], empty: [] as number[] };
  for (const arena of [ours, empty]) await arena.press(STEADY.perSecond, STEADY.seconds);
  for (let round = 0; round < STEADY.rounds; round += 1) {
    times.ours.push(...(await ours.press(STEADY.perSecond, STEADY.seconds)));
    await drained(store);
    times.empty.push(...(await empty.press(STEADY.perSecond, STEADY.seconds)));
  }
  const [memoryMb, emptyBotMemoryMb] = [ours.memoryMb(), empty.memoryMb()];
  return {
    boardTimeVsEmptyBot: rounded(median(times.ours) / median(times.empty)),
    boardMs: rounded(median(times.ours)),
    emptyBotBoardMs: rounded(median(times.empty)),
    boardP99Ms: rounded(quantile(times.ours, 0.99)),
    memoryVsEmptyBot: rounded(memoryMb / emptyBotMemoryMb),
    memoryMb,
    emptyBotMemoryMb,
  };
}

export interface Bursts {
  count: number;
  perSecond: number;
  /** Whether the outbox drains after every burst, or only after the last. */
  drainsEach: boolean;
}

async function inBursts(arena: Arena, store: TableStore, { count, perSecond, drainsEach }: Bursts) {
  const [times, drains, memoryAfterBurstsMb, collectedMemoryMb]: number[][] = [[], [], [], []];
  let behind = 0;
  for (let burst = 1; burst <= count; burst += 1) {
    progress(`Burst ${burst} of ${count}: ${perSecond} moves a second…`);
    times.push(...(await arena.press(perSecond, BURST.seconds)));
    memoryAfterBurstsMb.push(arena.memoryMb());
    // The garbage varies by 100 MB from one moment to the next, which would hide any leak.
    if (burst === WARMING_BURSTS || burst === count) collectedMemoryMb.push(await arena.collectedMemoryMb());
    if (drainsEach || burst === count) {
      drains.push(await untimed(() => drained(store)));
      behind += tablesBehind(arena, store);
    }
  }
  return {
    missedDeadlines: arena.missed + behind,
    turnedAwayPresses: arena.turnedAway,
    burstPresses: count * perSecond * BURST.seconds,
    burstBoardMs: rounded(median(times)),
    burstBoardP99Ms: rounded(quantile(times, 0.99)),
    drainSeconds: rounded(median(drains)),
    throttledRequests: arena.discord.stats.throttledRequests,
    ...(count > WARMING_BURSTS && { memoryGrowth: rounded(collectedMemoryMb[1] / collectedMemoryMb[0]) }),
    collectedMemoryMb,
    memoryAfterBurstsMb,
    peakMemoryMb: Math.max(...memoryAfterBurstsMb),
  };
}

export async function benchLoad(folder: string, bursts: Bursts) {
  const path = join(folder, "load.db");
  const store = openStore(path);
  const [ours, empty] = [await Arena.open(), await Arena.open()];
  try {
    progress("Opening 1,000 tables…");
    await dealAll(ours, store);
    const { content, embeds, components } = ours.tables[0].board;
    const fixed = { content, embeds, components, allowed_mentions: { parse: [] } };
    await untimed(() => postFixedBoards(empty, fixed));
    await ours.startOurBot(path);
    await empty.startBot("empty-bot.js", [], { BOARD: JSON.stringify(fixed) });
    for (const arena of [ours, empty]) arena.enforceLimits();
    await untimed(() => sleep(SETTLING_MS));
    return { ...(await steadily(ours, empty, store)), ...(await inBursts(ours, store, bursts)) };
  } finally {
    await Promise.all([ours.close(), empty.close()]);
    store.close();
  }
}

/** A burst from the moment that the bot has logged in, while it makes the day's backup. Then more than it can serve. */
export async function benchColdBurst(folder: string) {
  const path = join(folder, "cold", "cold.db");
  const [store, arena] = [openStore(path), await Arena.open()];
  try {
    await dealAll(arena, store);
    await arena.startOurBot(path);
    arena.enforceLimits();
    await arena.press(BURST.perSecond, BURST.seconds);
    const [missed, turnedAway, late] = [arena.missed, arena.turnedAway, arena.discord.stats.missedDeadlines];
    const boardless = arena.tables.filter(({ board }) => !board).length;
    const { length: served } = await arena.press(OVERLOAD.perSecond, OVERLOAD.seconds);
    return {
      coldBurstMissedDeadlines: missed + boardless,
      coldBurstTurnedAway: turnedAway,
      overloadMissedDeadlines: arena.discord.stats.missedDeadlines - late,
      overloadTurnedAway: arena.turnedAway - turnedAway,
      overloadServed: served,
    };
  } finally {
    await arena.close();
    store.close();
  }
}
