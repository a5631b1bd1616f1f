import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { inBackground, untimed } from "./background.ts";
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
  count: Number(options.bursts ?? (options.long ? 20 : 8)),
  perSecond: Number(options.rate),
  drainsEach: options.long,
};
const folder = mkdtempSync(join(tmpdir(), "negyvenes-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
const clockless = { reviews: benchReviews, computer: () => benchComputer(options.rival), visits: benchVisits };
const timedParts = {
  // Only this part needs the packages of `bench/`.
  engine: async () => (await import("./engine.ts")).benchEngine(),
  start: benchAuditStart,
  storage: () => benchStoredMove(folder),
  requests: () => benchRequests(folder),
  load: () => benchLoad(folder, bursts),
  cold: () => benchColdBurst(folder),
  championship: () => benchChampionship(folder, options.long),
  heavy: () => benchHeavyWork(folder),
  reads: () => benchReads(folder, options.long ? 1000 : 400),
  history: () => benchHistory(folder),
  erasure: () => benchErasure(folder, options.keep),
};

const parts = { ...clockless, ...timedParts };
const unknown = options.only?.find((part) => !(part in parts));
if (unknown) throw new Error(`There is no part "${unknown}". The parts are: ${Object.keys(parts).join(", ")}.`);
const results = {};

/** Figures are printed as they come, so a part that fails loses none of the others'. */
function report(figures: object): void {
  Object.assign(results, figures);
  for (const [field, value] of Object.entries(figures)) {
    const [target, holds] = TARGETS[field] ?? [];
    const verdict = holds ? `  (${holds(Number(value)) ? "meets" : "MISSES"} the target: ${target})` : "";
    console.log(`${field.padEnd(30)} ${value}${verdict}`);
  }
}

report({ machine: `${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}` });
const background = Promise.all(options.only ? [] : Object.keys(clockless).map(inBackground));
for (const [name, run] of Object.entries(parts))
  if (options.only?.includes(name) ?? name in timedParts) {
    progress(`${Math.round(process.uptime())} s, measuring: ${name}`);
    report(await run());
  }
for (const figures of await untimed(() => background)) report(figures);
report({ benchSeconds: Math.round(process.uptime()) });
if (options.json) console.log(JSON.stringify(results));
