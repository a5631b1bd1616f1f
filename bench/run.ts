import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs, promisify } from "node:util";
import { benchChampionship } from "./championship.ts";
import { benchComputer } from "./computer.ts";
import { benchErasure } from "./erasure.ts";
import { benchHeavyWork } from "./heavy.ts";
import { BURST, benchColdBurst, benchLoad, benchRequests } from "./load.ts";
import { progress } from "./measure.ts";
import { benchReads } from "./reads.ts";
import { benchReviews } from "./reviews.ts";
import { benchAuditStart } from "./start.ts";
import { benchHistory, benchStoredMove } from "./storage.ts";

import { benchVisits } from "./visits.ts";

const { values: options } = parseArgs({
  options: {
    json: { type: "boolean" },
    only: { type: "string", multiple: true },
    rival: { type: "string" },
    keep: { type: "string" },
    long: { type: "boolean", default: false },
    bursts: { type: "string" },
    rate: { type: "string", default: String(BURST.perSecond) },
  },
});

const TARGETS: Record<string, [string, (value: number) => boolean]> = {
  engineVsBoardgameIo: ["at least 8", (value) => value >= 8],
  computerVsBaseline: ["at least 0.81", (value) => value >= 0.81],
  reviewMarksConfirmed: ["at least 0.95", (value) => value >= 0.95],
  reviewBadMovesFound: ["at least 0.5", (value) => value >= 0.5],
  visitsPerSlowGame: ["at most 10", (value) => value <= 10],
  storedMoveVsRawCommit: ["at least 0.15", (value) => value >= 0.15],
  boardTimeVsEmptyBot: ["at most 1.7", (value) => value <= 1.7],
  memoryVsEmptyBot: ["at most 2", (value) => value <= 2],
  memoryGrowth: ["at most 1.05", (value) => value <= 1.05],
  auditStartVsNode: ["at most 8", (value) => value <= 8],
  moveTimeAtTenfoldHistory: ["at most 1.3", (value) => value <= 1.3],
  missedDeadlines: ["0", (value) => value === 0],
  coldBurstMissedDeadlines: ["0", (value) => value === 0],
  overloadMissedDeadlines: ["0", (value) => value === 0],
  limitedRequestsPerMove: ["at most 1.2", (value) => value <= 1.2],
  lastRoundMissedDeadlines: ["0", (value) => value === 0],
  championshipMissedDeadlines: ["0", (value) => value === 0],
  heavyWorkMissedDeadlines: ["0", (value) => value === 0],
  readTimeAtTenfoldHistory: ["at most 1.5", (value) => value <= 1.5],
  erasureStopMs: ["under 2000", (value) => value < 2000],
  erasureTracesLeft: ["0", (value) => value === 0],
  peakMemoryMb: ["under 400", (value) => value < 400],
};

const bursts = {
  count: Number(options.bursts ?? (options.long ? 20 : 5)),
  perSecond: Number(options.rate),
  drainsEach: options.long,
};
const folder = mkdtempSync(join(tmpdir(), "negyvenes-bench-"));
/** These look at no clock, so a whole run leaves them to a second process while `reads` stores its history. */
const untimed = {
  computer: () => benchComputer(options.rival),
  reviews: benchReviews,
  visits: benchVisits,
};

async function untimedApart(): Promise<object> {
  const only = Object.keys(untimed).flatMap((part) => ["--only", part]);
  const args = [...process.execArgv, ...process.argv.slice(1), ...only, "--json"];
  const { stdout } = await promisify(execFile)(process.execPath, args);
  return JSON.parse(stdout.trim().split("\n").at(-1));
}

const apart = options.only ? Promise.resolve({}) : untimedApart();
const parts = {
  ...(options.only && untimed),
  reads: () => benchReads(folder, apart),
  // Only this part needs the packages of `bench/`.
  engine: async () => (await import("./engine.ts")).benchEngine(),
  start: benchAuditStart,
  storage: () => benchStoredMove(folder),
  requests: () => benchRequests(folder),
  load: () => benchLoad(folder, bursts),
  cold: () => benchColdBurst(folder),
  championship: () => benchChampionship(folder, options.long),
  heavy: () => benchHeavyWork(folder),
  history: () => benchHistory(folder),
  erasure: () => benchErasure(folder, options.keep),
};

const results = { machine: `${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}` };
try {
  for (const [name, run] of Object.entries(parts).filter(([part]) => options.only?.includes(part) ?? true)) {
    progress(`${Math.round(process.uptime())} s, measuring: ${name}`);
    Object.assign(results, await run());
  }
  Object.assign(results, await apart, { benchSeconds: Math.round(process.uptime()) });
} finally {
  rmSync(folder, { recursive: true, force: true });
}

for (const [field, value] of Object.entries(results)) {
  const [target, holds] = TARGETS[field] ?? [];
  console.log(
    `${field.padEnd(30)} ${value}${holds ? `  (${holds(Number(value)) ? "meets" : "MISSES"} the target: ${target})` : ""}`,
  );
}
if (options.json) console.log(JSON.stringify(results));
