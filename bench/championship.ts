import { join } from "node:path";
import { contestOf } from "../src/features/championships/contest.ts";
import type { Bout } from "../src/features/championships/rules/draw.ts";
import { leagueRound } from "../src/features/championships/rules/rounds.ts";
import { announceChampionship, enter, MAX_ENTRANTS } from "../src/features/championships/signup.ts";
import { startChampionship } from "../src/features/championships/start.ts";
import { createCharacter, readNaming } from "../src/features/registry/characters.ts";
import { makeGrant } from "../src/features/registry/grants.ts";
import { openStore } from "../src/open-store.ts";
import { type Channel, controlsOf } from "../src/sandbox/loopback.ts";
import { resign } from "../src/tables/players.ts";
import type { TableStore } from "../src/tables/store.ts";
import { Arena } from "./arena.ts";
import { untimed } from "./background.ts";
import { dealAll } from "./load.ts";
import { progress, rounded } from "./measure.ts";
import { dealTable } from "./tables.ts";

/** Each thread starts from a post, and a channel takes one a second. */
const PATIENCE_MS = 180_000;
const LAST_ROUND = MAX_ENTRANTS - 1;
/** The rest of a round's lobbies open just as these do, so only the long run waits for them. */
const FIRST_LOBBIES = 10;
/** The presses come as fast with these as with the long run's thousand tables, which take a long time to deal. */
const FEW_TABLES = 150;

/** An official Swiss with a full field, which has not started. */
function announce(store: TableStore, { guild }: Arena, rounds: number | null) {
  const channel = guild.addChannel("kupa");
  const referee = guild.addMember("Mesélő", { manageGuild: true });
  const asker = { guildId: guild.id, userId: referee.id, isReferee: true };
  const { id } = announceChampionship(store, asker, {
    ...{ name: "Kupa", format: "swiss", kind: "official", pace: "slow", rounds, bestOf: 1, cut: null },
    ...{ fee: 0, purse: 0, shares: [100], channelId: channel.id, threadsIn: channel.id },
  });
  for (let number = 0; number < MAX_ENTRANTS; number += 1) {
    const { id: userId, name } = guild.addMember(`Vitéz ${id}-${number}`);
    const asked = { referee: asker, character: createCharacter(store, guild.id, userId, readNaming(name)) };
    const cards = [{ card: "alappakli", serial: null }];
    makeGrant(store, { ...asked, reason: "mérés" }, { action: "give", cards, makers: {}, price: 0 });
    enter(store, id, { userId, name });
  }
  return { id, channel, referee, asker };
}

/**
 * Every round but the last is paired as in a league, which is quick and makes the last no easier to pair. Each match has
 * a copy of one finished game. Gives the last winner's name.
 */
function playToLastRound(store: TableStore, id: number): string {
  const contest = contestOf(store, id);
  const matches: Bout[] = [];
  for (const match of contest.matches) store.matches.remove(match.id);
  for (let round = 1; round < LAST_ROUND; round += 1)
    for (const pairing of leagueRound(contest, round)) {
      const result = { ...pairing, by: "play", winnerId: pairing.players[matches.length % 3 === 0 ? 1 : 0] } as const;
      matches.push({ ...result, gameWinners: [] });
      store.matches.add({ championshipId: id, ...result });
    }
  const model = dealTable(store, contest.championship.guildId, "1", ["1", "2"]);
  resign(store, model, "2");
  const copy = (name: string, key: string, changes: Record<string, string>): void => {
    const columns = store.sqlite.pragma(`table_info(${name})`).map((column) => column.name);
    const values = columns.map((column) => changes[column] ?? `model."${column}"`);
    const from = `matches as bout, ${name} as model where championship_id = :id and model.${key} = :model`;
    store.sqlite.prepare(`insert into ${name} select ${values} from ${from}`).run({ id, model: BigInt(model.id) });
  };
  const entrant = "iif(model.won, winner_id, (players ->> 0) + (players ->> 1) - winner_id)";
  copy("tables", "id", { id: ":model + bout.id", number: "model.number + bout.id", match_id: "bout.id" });
  copy("seats", "table_id", {
    table_id: ":model + bout.id",
    user_id: `(select user_id from entrants where id = ${entrant})`,
    name: `(select name from entrants where id = ${entrant})`,
  });
  store.sqlite.exec("delete from outbox");
  return contest.entrant(matches.at(-1).winnerId).name;
}

const lobbiesIn = (channel: Channel): number =>
  channel.threads.filter(({ history }) => history.some(({ embeds }) => embeds.length > 0)).length;

/** Among 20 moves a second. A press that is turned away counts as missed. */
async function measure(arena: Arena, work: () => Promise<unknown>) {
  const [start, before] = [performance.now(), arena.missed + arena.turnedAway];
  const times = await arena.pressDuring(work());
  return {
    missed: arena.missed + arena.turnedAway - before,
    slowestBoardMs: rounded(Math.max(...times)),
    seconds: rounded((performance.now() - start) / 1000),
  };
}

export async function benchChampionship(folder: string, waitsForAll: boolean) {
  const lobbies = waitsForAll ? MAX_ENTRANTS / 2 : FIRST_LOBBIES;
  const path = join(folder, "championship.db");
  const store = openStore(path);
  const arena = await Arena.open({ keepHistory: true, ...(!waitsForAll && { tables: FEW_TABLES }) });
  const { discord } = arena;
  try {
    const long = store.transaction(() => announce(store, arena, LAST_ROUND));
    startChampionship(store, long.id, long.asker);
    const winner = await untimed(() => store.transaction(() => playToLastRound(store, long.id)));
    // The last match waits for its referee.
    store.matches.update(store.matches.of(long.id).at(-1).id, { by: null, winnerId: null });
    const fresh = store.transaction(() => announce(store, arena, null));
    await dealAll(arena, store);
    await arena.startOurBot(path);
    arena.enforceLimits();

    progress(`A Swiss of ${MAX_ENTRANTS} starts…`);
    const first = await measure(arena, async () => {
      await fresh.referee.command(fresh.channel, "championship start");
      await discord.until(() => lobbiesIn(fresh.channel) >= lobbies, PATIENCE_MS);
    });
    progress(`Another is paired for round ${LAST_ROUND}…`);
    const last = await measure(arena, async () => {
      const wanted = lobbiesIn(long.channel) + lobbies;
      const asked = await long.referee.command(long.channel, "championship result", { winner, reason: "mérés" });
      if (asked.kind === "timeout") return;
      await long.referee.press(asked.message, controlsOf(asked.message)[0].custom_id);
      await discord.until(() => lobbiesIn(long.channel) >= wanted, PATIENCE_MS);
    });
    // Otherwise the bot would go on opening lobbies for as long as it may take to stop.
    for (const { id } of [long, fresh]) store.championships.update(id, { isSuspended: true });
    return {
      championshipMissedDeadlines: first.missed,
      championshipSlowestBoardMs: first.slowestBoardMs,
      championshipSecondsPerLobby: rounded(first.seconds / lobbies),
      lastRoundMissedDeadlines: last.missed,
      lastRoundSlowestBoardMs: last.slowestBoardMs,
    };
  } finally {
    await arena.close();
    store.close();
  }
}
