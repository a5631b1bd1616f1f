import { join } from "node:path";
import { openStore } from "../src/open-store.ts";
import { Sqlite } from "../src/store/sqlite.ts";
import { applyMove } from "../src/tables/apply-move.ts";
import { stateOf } from "../src/tables/state.ts";
import type { TableStore } from "../src/tables/store.ts";
import { untimed } from "./background.ts";
import { median, progress, rounded, sideBySide, timed } from "./measure.ts";
import { simpleMove } from "./policy.ts";
import { dealTable } from "./tables.ts";

const GAMES_A_ROUND = 25;
const REAL_GAMES = 100;

/** Plays whole games through the one function that applies a move, and gives each move's time. The last includes the audit. */
function playGames(store: TableStore, count: number): number[] {
  const times: number[] = [];
  for (let game = 0; game < count; game += 1) {
    let table = dealTable(store, "1", `c${game}`, [`a${game}`, `b${game}`]);
    while (table.status === "running") {
      const { turn: seat, players } = stateOf(store, table);
      const made = { seat, move: simpleMove(players[seat]), madeBy: "player" } as const;
      times.push(timed(() => (table = applyMove(store, table.id, made, table.moveCount))));
    }
    store.sqlite.exec("delete from outbox");
  }
  return times;
}

const aSecond = (times: number[]): number => (times.length / times.reduce((sum, ms) => sum + ms)) * 1000;

export function benchStoredMove(folder: string) {
  const store = openStore(join(folder, "moves.db"));
  const raw = new Sqlite(join(folder, "raw.db"));
  raw.pragma("journal_mode = WAL");
  raw.pragma("synchronous = FULL");
  const inserts = ["moves", "rolls", "outbox"].map((name) => {
    raw.exec(`create table ${name} (id integer primary key, body text)`);
    return raw.prepare(`insert into ${name} (body) values (?)`);
  });
  const commit = raw.transaction(() => {
    for (const insert of inserts) insert.run("x".repeat(100));
  });
  const [ours, bare] = sideBySide(
    9,
    () => aSecond(playGames(store, GAMES_A_ROUND)),
    () => aSecond(Array.from({ length: 600 }, () => timed(commit))),
  );
  store.close();
  raw.close();
  return {
    storedMoveVsRawCommit: rounded(ours / bare),
    storedMovesPerSecond: rounded(ours),
    rawCommitsPerSecond: rounded(bare),
  };
}

/** A hundred real games, copied with new ids, channels and people until there are `games`. */
export function storeWithHistory(path: string, games: number): TableStore {
  const store = openStore(path);
  playGames(store, REAL_GAMES);
  const shifted = { tables: ["id", "number"], seats: ["table_id"], moves: ["table_id"], rolls: ["table_id"] };
  const copies = Object.entries(shifted).map(([name, keys]) => {
    const columns = store.sqlite
      .pragma(`table_info(${name})`)
      .map((column) => column.name)
      .filter((column) => column !== "id" || name === "tables");
    const value = (column: string): string => {
      if (keys.includes(column)) return `${column} + :shift`;
      return column === "channel_id" || column === "user_id" ? `${column} || '-' || (:shift % 2000)` : `"${column}"`;
    };
    return store.sqlite.prepare(
      `insert into ${name} ("${columns.join('", "')}") select ${columns.map(value)} from ${name} where ${keys[0]} <= ${REAL_GAMES}`,
    );
  });
  store.transaction(() => {
    for (let shift = REAL_GAMES; shift < games; shift += REAL_GAMES)
      for (const copy of copies) copy.run({ shift: BigInt(shift) });
  });
  store.sqlite.pragma("wal_checkpoint(truncate)");
  return store;
}

export async function benchHistory(folder: string) {
  progress("Storing 55,000 finished games…");
  const [small, large] = await untimed(() =>
    [5000, 50_000].map((games) => storeWithHistory(join(folder, `history-${games}.db`), games)),
  );
  const [before, after] = sideBySide(
    9,
    () => median(playGames(small, GAMES_A_ROUND)),
    () => median(playGames(large, GAMES_A_ROUND)),
  );
  small.close();
  large.close();
  return {
    moveTimeAtTenfoldHistory: rounded(after / before),
    moveMsAt5000Games: rounded(before),
    moveMsAt50000Games: rounded(after),
  };
}
