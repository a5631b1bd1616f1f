import { Piscina } from "piscina";
import { packageFile } from "../package-file.ts";
import { Refusal } from "../text/phrase.ts";
import type { JobResult, Jobs } from "./jobs.ts";

const THREADS = 2;
const MAX_WAITING = 8;
const IDLE_MS = 30_000;
const PATIENCE_MS = 120_000;
const MAX_HEAP_MB = 512;

/** Worker threads for heavy work. They start when there is some, and end when there has been none for a while. */
export class WorkPool {
  private readonly busyFor = new Set<string>();
  private readonly threads = new Piscina({
    filename: packageFile("src/work/start-worker.js").href,
    execArgv: [],
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: IDLE_MS,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
    recordTiming: false,
  });

  /** A person has one job at a time, so nobody can fill the queue alone. */
  checkRoomFor(userId: string): void {
    if (this.busyFor.has(userId)) throw new Refusal("table.refuse.stillWorking");
    if (this.busyFor.size >= THREADS + MAX_WAITING) throw new Refusal("table.refuse.tooBusy");
  }

  async run<Name extends keyof Jobs>(
    userId: string,
    name: Name,
    input: Parameters<Jobs[Name]>[0],
    databasePath: string,
  ): Promise<ReturnType<Jobs[Name]>> {
    this.checkRoomFor(userId);
    this.busyFor.add(userId);
    try {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      const done: JobResult<ReturnType<Jobs[Name]>> = await this.threads.run({ name, input, databasePath }, { signal });
      if ("refusal" in done) throw Refusal.of(done.refusal);
      return done.result;
    } finally {
      this.busyFor.delete(userId);
    }
  }

  close(): Promise<void> {
    return this.threads.destroy();
  }
}
