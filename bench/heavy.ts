import { join } from "node:path";
import { MAX_FILE_BYTES, MAX_ROWS } from "../src/features/imports/limits.ts";
import { openStore } from "../src/open-store.ts";
import { MAX_RECORD_BYTES } from "../src/record/check.ts";
import { textOf } from "../src/sandbox/loopback.ts";
import { applyMove } from "../src/tables/apply-move.ts";
import { recordOf } from "../src/tables/audit.ts";
import { openTable } from "../src/tables/lobby.ts";
import { startGame } from "../src/tables/start.ts";
import { waitingAt } from "../src/tables/state.ts";
import { Arena } from "./arena.ts";
import { untimed } from "./background.ts";
import { dealAll } from "./load.ts";
import { progress, rounded } from "./measure.ts";
import { BASE_TABLE } from "./tables.ts";

const PATIENCE_MS = 180_000;
const MOST_MOVES = 20_000;

/** A team match of eight who only ever pass, with comments up to the size limit. */
function largestRecord(): Buffer {
  const store = openStore(":memory:");
  const [first, ...others] = Array.from({ length: 8 }, (_, seat) => ({ userId: `${seat}`, name: `Játékos ${seat}` }));
  let table = startGame(store, openTable(store, { ...BASE_TABLE, teams: 4 }, "1", [first, ...others]).id, first);
  for (let wait = waitingAt(store, table); wait && table.moveCount < MOST_MOVES; wait = waitingAt(store, table))
    table = applyMove(store, table.id, { seat: wait.seat, move: wait.fallback, madeBy: "player" });
  const record = recordOf(store, table, "whole", { withSeed: true });
  store.close();
  const comment = "# megjegyzes\n";
  return Buffer.from(record + comment.repeat((MAX_RECORD_BYTES - Buffer.byteLength(record)) / comment.length));
}

/** As many rows as are allowed, for 2,000 new characters with purses, and nearly as many bytes. */
function largestImport(): Buffer {
  const maker = "x".repeat(MAX_FILE_BYTES / MAX_ROWS / 2 - 26);
  const rows = Array.from({ length: MAX_ROWS }, (_, row) => {
    const owner = row % 2000;
    return `alappakli,,${300_000_000_000_000_001n + BigInt(10 * owner)},Karakter ${owner},${maker},${maker},100\n`;
  });
  return Buffer.from(`card,serial,user_id,character,artist,designer,gold\n${rows.join("")}`);
}

export async function benchHeavyWork(folder: string) {
  const path = join(folder, "heavy.db");
  const store = openStore(path);
  const arena = await Arena.open({ keepHistory: true });
  try {
    const [record, csv] = await untimed(() => [largestRecord(), largestImport()]);
    const office = arena.guild.addChannel("iroda");
    store.people.saveGuild({ ...store.people.guild(arena.guild.id), language: "en" });
    await dealAll(arena, store);
    await arena.startOurBot(path);
    arena.enforceLimits();

    const send = async (command: string, values: object, expected: RegExp): Promise<void> => {
      const referee = arena.guild.addMember("Mesélő", { manageGuild: true });
      const answer = await referee.command(office, command, values);
      const reply = await arena.discord.until(() => answer.messages().find(({ loading }) => !loading), PATIENCE_MS);
      if (!expected.test(textOf(reply))) throw new Error(`/${command} answered: ${textOf(reply)}`);
    };
    const moveIn = async (): Promise<void> => {
      await send("referee import", { file: { name: "lapok.csv", bytes: csv }, reason: "mérés" }, /^Imported/);
      await send("referee export", {}, /every collection/);
      await send("referee reverse", { receipt: 1, reason: "mérés" }, /^Done/);
    };
    progress("The largest record and the largest import, among 20 moves a second…");
    const audit = send("audit", { file: { name: "meccs.txt", bytes: record } }, /CLEAN|UNFINISHED/);
    const times = await arena.pressDuring(Promise.all([audit, moveIn()]));
    return {
      heavyWorkMissedDeadlines: arena.missed + arena.turnedAway,
      heavyWorkPresses: times.length,
      heavyWorkSlowestBoardMs: rounded(Math.max(...times)),
    };
  } finally {
    await arena.close();
    store.close();
  }
}
