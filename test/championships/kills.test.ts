import { setTimeout as sleep } from "node:timers/promises";
import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { sealedRoll } from "../../src/engine/dice.ts";
import { contestOf } from "../../src/features/championships/contest.ts";
import { standingsOf } from "../../src/features/championships/rules/standings.ts";
import { checkBooks } from "../../src/features/registry/books.ts";
import { openStore } from "../../src/open-store.ts";
import { waitingAt } from "../../src/tables/state.ts";
import { ORDER } from "../faults/support.ts";
import { host } from "../hosting/program.ts";
import { fundCharacter } from "../registry/support.ts";
import { controlsOf } from "../support/world.ts";

const KILLS = Number(process.env.KILLS ?? 4);
const reason = "döntés";

/** Both are dealt a 1 and a 2. Roll 1 picks who starts, and each seat then rolls twice. */
function tyingOrder({ seed }, { seat }) {
  const first = 2 + 2 * seat;
  const order = ORDER.split(",").slice(2);
  order.splice(sealedRoll(seed, first + 1, 26) - 1, 0, "2");
  order.splice(sealedRoll(seed, first, 27) - 1, 0, "1");
  return order.join();
}

test("an official championship of 11 is killed at random moments, and nothing is lost or doubled", {
  timeout: 180_000 + 5000 * KILLS,
}, async () => {
  const { start, discord, guild, path } = await host();
  const random = seedrandom("championship");
  const channel = guild.addChannel("kupa");
  const referee = guild.addMember("Mesélő", { manageGuild: true });
  const people = Array.from({ length: 11 }, (_, number) => guild.addMember(`Vitéz ${number}`));
  const store = openStore(path);
  for (const { id, name } of people) fundCharacter(store, guild.id, id, name);
  let bot = await start();
  await referee.command(channel, "championship new", {
    name: "Kupa",
    fee: 100,
    purse: 1,
    rounds: 2,
    cut: 4,
    shares: "50,30,20",
  });
  for (const person of people) await person.command(channel, "championship join");
  await referee.command(channel, "championship start");

  const contest = () => contestOf(store, store.championships.lastIn(channel.id).id);
  const personOf = ({ userId }) => people.find(({ id }) => id === userId);
  async function confirmed(person, where, command, values) {
    const [question] = (await person.command(where, command, values)).messages();
    await person.press(question, controlsOf(question)[0].custom_id);
  }
  /** One step for a match, chosen from what is stored, so that a step that a kill swallowed is made again. */
  async function step(now, match, index) {
    const thread = channel.threads.find(({ id }) => id === match.channelId);
    const table = thread && store.tables.liveIn(thread.id);
    if (!table?.boardMessageId) return;
    const seated = store.tables.seats(table.id);
    const unready = seated.find(({ ready }) => !ready);
    const loser = personOf(now.entrant(match.players[1]));
    const isToTie = index === 1 && match.games.length === 1;
    if (index === 0 && seated[0].ready)
      store.tables.update(table.id, { deadline: Date.now() - 1, wakeAt: Date.now() - 1 });
    else if (index === 6 && now.matches[2].by === "play") {
      const winner = now.entrant(now.matches[2].players[1]).name;
      await confirmed(referee, channel, "championship result", { winner, round: 1, reason });
    } else if (index === 7) await confirmed(loser, thread, "championship leave");
    else if (unready && isToTie)
      await personOf(unready).command(thread, "deck submit", { order: tyingOrder(table, unready) });
    else if (unready) await personOf(unready).command(thread, "game join");
    else if (isToTie) await personOf(seated[waitingAt(store, table).seat]).command(thread, "pass");
    else await loser.command(thread, "game resign");
  }

  let kills = 0;
  for (let now = contest(); now.championship.status === "running"; now = contest()) {
    const steps = now.matches.map((match, index) => match.by === null && step(now, match, index));
    const settled = Promise.allSettled(steps);
    if (kills < KILLS && steps.some(Boolean) && random() < 0.4) {
      await sleep(random() * 60);
      await bot.kill();
      discord.missPendingInteractions();
      kills += 1;
      bot = await start();
    }
    await settled;
    await sleep(100);
  }
  await expect.poll(() => store.outbox.lanes(), { timeout: 30_000 }).toEqual([]);

  const end = contest();
  expect(kills).toBeGreaterThan(0);
  expect([0, 1, 2, 7].map((index) => end.matches[index].by)).toEqual(["walkover", "play", "referee", "walkover"]);
  expect(end.matches[1].games.map(({ winner }) => winner === null)).toEqual([true, false]);
  expect([1, 2, 3, 4].map((round) => end.matches.filter((match) => match.round === round).length)).toEqual([
    6, 6, 2, 1,
  ]);
  expect(channel.threads.map(({ id }) => id).sort()).toEqual(
    end.matches.flatMap(({ channelId }) => channelId ?? []).sort(),
  );
  expect(channel.history.filter(({ embeds }) => embeds.length > 0)).toHaveLength(1);
  const purses = standingsOf(end).map(({ id }) => store.characters.get(end.entrant(id).characterId).gold);
  expect(purses).toEqual([551, 330, 110, 110, ...Array(7).fill(0)].map((prize) => 900 + prize));
  expect([checkBooks(store), store.entries.inContest(guild.id, 1)]).toEqual([[], []]);
  store.close();
});
