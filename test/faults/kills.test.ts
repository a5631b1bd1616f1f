import { copyFileSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { plannedMove } from "../../src/features/plans/rules.ts";
import { checkBooks } from "../../src/features/registry/books.ts";
import { splitControlId } from "../../src/lib/control.ts";
import { auditTable } from "../../src/tables/audit.ts";
import { rulesAt } from "../../src/tables/rules.ts";
import { replayedState, stateOf, waitingAt } from "../../src/tables/state.ts";
import { host, inStore } from "../hosting/program.ts";
import { fundCharacter } from "../registry/support.ts";
import { controlsOf, textOf } from "../support/world.ts";
import { boardsByTable, Crowd, PLANNED_FIGURE, STAKE } from "./crowd.ts";
import { lastDm } from "./support.ts";

const KILLS = Number(process.env.KILLS ?? 4);
const RESTORES = Math.ceil(KILLS / 10);
const GOLD = 100_000;

const rowsOf = (store, query) => store.sqlite.prepare(query).all();
const tablesOf = (store) => rowsOf(store, "select id from tables").map(({ id }) => store.tables.get(id));

/** Looks at a copy, so that it is the bot that recovers from what the kill left. */
function inWreck(path, read) {
  const copy = `${path}.copy`;
  for (const ending of ["", "-wal"]) if (existsSync(path + ending)) copyFileSync(path + ending, copy + ending);
  const found = inStore(copy, read);
  rmSync(copy);
  return found;
}

/** Checks what must hold at any moment, and gives the rows that may never change again. */
function expectWhole(store, crowd, earlier) {
  const logs = ["moves", "rolls", "ledger", "transfers"].map((name) =>
    rowsOf(store, `select * from ${name} order by rowid`).map((row) => JSON.stringify(row)),
  );
  expect(logs.map((rows, index) => rows.slice(0, earlier[index].length))).toEqual(earlier);

  const byPlayers = rowsOf(
    store,
    `select format('%d:%d:%s', table_id, number, user_id) as move
     from moves join seats using (table_id, seat) where made_by = 'player' and not planned`,
  ).map(({ move }) => move);
  const stored = new Set(byPlayers);
  expect(crowd.acknowledged.filter((move) => !stored.has(move))).toEqual([]);
  expect(new Set(crowd.acknowledged).size).toBe(crowd.acknowledged.length);
  expect(byPlayers.filter((move) => !crowd.sent.has(move))).toEqual([]);
  expect(checkBooks(store)).toEqual([]);
  expectPlansKept(store);
  return logs;
}

/** No table waits for a move that a plan owes, and no plan has drawn past its figure. Gives how many moves they made. */
function expectPlansKept(store) {
  const planned = [];
  for (const table of tablesOf(store).filter(({ game, moveCount }) => game === "negyvenes" && moveCount > 0)) {
    const { rules } = rulesAt(store, table);
    const wait = table.paused ? null : waitingAt(store, table);
    const plan = wait?.kind === "turn" && store.plans.of(table.id, wait.seat);
    if (plan) expect(plannedMove(plan, rules.seatView(stateOf(store, table), wait.seat))).toBeUndefined();
    replayedState(store, table, ({ isPlanned, seat, move }, { before }) => {
      if (isPlanned) planned.push({ type: move.type, total: rules.seatView(before, seat).own.total });
    });
  }
  expect(planned.filter(({ type, total }) => (type === "draw" ? total >= PLANNED_FIGURE : total !== 40))).toEqual([]);
  return planned.length;
}

function expectSettledOnce(store, guild, people) {
  const official = tablesOf(store).filter(({ kind, status }) => kind === "official" && status === "finished");
  const results = official.map(({ id }) => store.tables.seats(id)).filter((seats) => seats[0].won !== seats[1].won);
  for (const { id } of people) {
    const net = results.flat().reduce((sum, { userId, won }) => sum + (userId !== id ? 0 : won ? STAKE : -STAKE), 0);
    expect(store.characters.of(guild.id, id)[0].gold).toBe(GOLD + net);
  }
  return results.length;
}

function expectShown(store, { channel, pair }) {
  const tables = tablesOf(store).filter(({ channelId }) => channelId === channel.id);
  const boards = boardsByTable(channel);
  expect(boards.map(({ id }) => id)).toEqual(tables.map(({ boardMessageId }) => boardMessageId));
  const withDice = tables.flatMap(({ id }) => [...new Set(store.log.rolls(id).map(({ moveNumber }) => moveNumber))]);
  expect(channel.history.flatMap((message) => textOf(message).match(/🎲 d/g) ?? [])).toHaveLength(withDice.length);

  const live = tables.find(({ status }) => status === "running");
  if (live?.game !== "negyvenes") return;
  const asked = controlsOf(boards.at(-1)).flatMap(({ custom_id }) => splitControlId(custom_id).args[1] ?? []);
  expect(new Set(asked)).toEqual(new Set([String(live.moveCount)]));
  for (const [seat, { userId }] of store.tables.seats(live.id).entries()) {
    const player = pair.find(({ id }) => id === userId);
    const hands = player
      .sees(player.dm)
      .map(textOf)
      .filter((text) => text.includes("Total") && text.includes(`table ${live.number}**`));
    expect(hands.at(-1), lastDm(player)).toContain(`: ${stateOf(store, live).players[seat].hand.join(", ") || "–"}`);
  }
}

async function crowded() {
  const h = await host();
  const crowd = new Crowd(h.guild, seedrandom("crowd"));
  const people = crowd.places.flatMap(({ pair }) => pair);
  inStore(h.path, (store) => {
    for (const { id, name } of people) fundCharacter(store, h.guild.id, id, name, { gold: GOLD, cards: "10x Harcos" });
  });
  return { h, crowd, people };
}

const complaints = ({ output }) => output.stderr + (output.stdout.match(/^\{"level":[4-6]0.*/gm) ?? []).join("\n");

/** The crowd plays until `isTime` resolves, and then the bot is killed. */
async function playAndKill(h, bot, crowd, isTime) {
  const killed = new AbortController();
  const playing = crowd ? crowd.playUntil(killed.signal) : Promise.resolve();
  await Promise.race([isTime, playing.then(() => new Promise(() => {}))]);
  killed.abort();
  await bot.kill();
  await h.discord.until(() => !h.discord.botConnected);
  h.discord.missPendingInteractions();
  await playing;
  expect(complaints(bot)).toBe("");
}

test(`${KILLS} kills at random moments lose nothing`, { timeout: 120_000 + KILLS * 30_000 }, async () => {
  const random = seedrandom("kills");
  const { h, crowd, people } = await crowded();
  let logs = [[], [], [], []];
  for (let kill = 0; kill < KILLS; kill += 1) {
    // Every tenth kill falls into the recovery from the one before.
    const duringStart = kill % 10 === 9;
    const bot = duringStart ? h.run(["start"]) : await h.start();
    const progress = () => (duringStart ? h.discord.stats.limitedRequests : crowd.acknowledged.length);
    const fatal = progress() + 2 + (duringStart ? 0 : Math.floor(random() * 10));
    const isTime = h.discord.until(() => progress() >= fatal, 60_000).then(() => sleep(random() * 40));
    await playAndKill(h, bot, duringStart ? null : crowd, isTime);
    logs = inWreck(h.path, (store) => expectWhole(store, crowd, logs));
  }

  const bot = await h.start();
  await expect.poll(() => inStore(h.path, (store) => store.outbox.lanes()), { timeout: 60_000 }).toEqual([]);
  expect((await bot.stop()).status).toBe(0);
  inStore(h.path, (store) => {
    const [moves, rolls] = expectWhole(store, crowd, logs);
    const dealt = tablesOf(store).filter(({ moveCount }) => moveCount > 0);
    for (const table of dealt) {
      const { verdict, faults } = auditTable(store, table);
      if (table.status === "finished") expect(verdict).toBe("clean");
      else expect(faults).toEqual([]);
    }
    for (const place of crowd.places) expectShown(store, place);
    const settled = expectSettledOnce(store, h.guild, people);
    expect(crowd.acknowledged.length).toBeGreaterThan(0);
    expect(expectPlansKept(store)).toBeGreaterThan(0);
    const [{ cards }] = rowsOf(store, "select count(*) as cards from transfers where from_id is not null");
    console.log(
      `${KILLS} kills: ${dealt.length} games, ${moves.length} moves (${crowd.acknowledged.length} acknowledged presses),`,
      `${expectPlansKept(store)} planned moves, ${rolls.length} rolls, ${settled} settlements, ${cards} cards won`,
    );
  });
});

test(`${RESTORES} restores after kills keep the books right`, { timeout: 120_000 + RESTORES * 90_000 }, async () => {
  const { h, crowd, people } = await crowded();
  const referee = h.guild.addMember("Mesélő", { manageGuild: true });
  const moved = (count) => {
    const goal = crowd.acknowledged.length + count;
    return h.discord.until(() => crowd.acknowledged.length >= goal, 60_000);
  };
  const books = (store) => ["ledger", "transfers", "moves"].map((name) => rowsOf(store, `select * from ${name}`));

  let bot = await h.start();
  for (let round = 0; round < RESTORES; round += 1) {
    const backup = join(h.folder, `${round}.db`);
    const backUp = async () => expect((await h.run(["backup", backup]).ended).status).toBe(0);
    await playAndKill(
      h,
      bot,
      crowd,
      moved(10)
        .then(backUp)
        .then(() => moved(30)),
    );
    expect((await h.run(["restore", backup]).ended).status).toBe(0);
    bot = await h.start();

    // Everyone tries every button that the lost games left behind.
    for (const place of crowd.places) await crowd.pressLeftovers(place);
    const restored = inStore(h.path, (store) => {
      expect(books(store)).toEqual(inWreck(backup, books));
      return store.tables.allLive();
    });
    for (const { number: game, status, paused } of restored) {
      expect([status, paused]).toEqual(["running", true]);
      await referee.command(crowd.places[0].channel, "referee void", { game, reason: "mentés" });
    }
    await expect.poll(() => inStore(h.path, (store) => store.outbox.lanes()), { timeout: 60_000 }).toEqual([]);
    crowd.clearChannels();
  }
  await playAndKill(h, bot, crowd, moved(30));
  inStore(h.path, (store) => {
    expect(checkBooks(store)).toEqual([]);
    console.log(`${RESTORES} restores: ${expectSettledOnce(store, h.guild, people)} settlements stand`);
  });
});
