import { fork } from "node:child_process";
import { Piscina } from "piscina";
import { packageFile } from "../lib/package-file.ts";
import { STOP_SIGNALS } from "../lib/stop-signals.ts";
import { Refusal } from "../lib/text/phrase.ts";
import type { Job, JobResult } from "./job.ts";
import { JOBS } from "./jobs.ts";

const THREADS = 2;
const MAX_WAITING = 8;
const IDLE_MS = 30_000;
const PATIENCE_MS = 120_000;
/** Less than the time between two upkeeps, so that a job never meets its next run. */
const APART_PATIENCE_MS = 10 * 60 * 1000;
const MAX_HEAP_MB = 512;

/** A job was ended because the bot is stopping, which is no failure of the job. */
export class Interrupted extends Error {}

const threadsUpTo = (maxThreads: number): Piscina =>
  new Piscina({
    filename: packageFile("src/work/start-worker.js").href,
    execArgv: [],
    minThreads: 0,
    maxThreads,
    idleTimeout: IDLE_MS,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
    recordTiming: false,
  });

type Write = <Input, Result>(job: Job<Input, Result>, input: Input) => Promise<Result>;

async function runIn<Input, Result>(
  threads: Piscina,
  { name }: Job<Input, Result>,
  input: Input,
  databasePath: string,
): Promise<Result> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return resultOf(await threads.run({ name, input, databasePath }, { signal }));
}

function resultOf<Result>(done: JobResult<Result>): Result {
  if ("refusal" in done) throw Refusal.of(done.refusal);
  return done.result;
}

/** Worker threads for heavy work. They start when there is some, and end when there has been none for a while. */
export class WorkPool {
  private readonly busyFor = new Set<string>();
  private readonly readers = threadsUpTo(THREADS);
  /** The bot stands still while a job writes, so that job must not wait behind any other. */
  private readonly writer = threadsUpTo(1);
  private writerIsFree: Promise<unknown> = Promise.resolve();
  private readonly closing = new AbortController();

  /** A person has one job at a time, so nobody can fill the queue alone. */
  checkRoomFor(userId: string): void {
    if (this.busyFor.has(userId)) throw new Refusal("table.refuse.stillWorking");
    if (this.busyFor.size >= THREADS + MAX_WAITING) throw new Refusal("table.refuse.tooBusy");
  }

  async run<Input, Result>(
    userId: string,
    job: Job<Input, Result>,
    input: Input,
    databasePath: string,
  ): Promise<Result> {
    this.checkRoomFor(userId);
    this.busyFor.add(userId);
    try {
      return await runIn(this.readers, job, input, databasePath);
    } finally {
      this.busyFor.delete(userId);
    }
  }

  /** For a job that nobody waits for. A process takes no player's place, and unlike a thread gives all its memory back. */
  async runApart<Input, Result>({ name }: Job<Input, Result>, input: Input, databasePath: string): Promise<Result> {
    const child = fork(packageFile("src/work/start-process.js"), {
      execArgv: [],
      serialization: "advanced",
      signal: this.closing.signal,
      timeout: APART_PATIENCE_MS,
      killSignal: "SIGKILL",
    });
    const told = await new Promise<{ done: JobResult<Result> } | { error: object }>((resolve, reject) => {
      child.on("message", resolve);
      child.on("error", (error) => reject(this.closing.signal.aborted ? new Interrupted() : error));
      child.on("close", (_, signal) => {
        const isStopped = signal !== null && STOP_SIGNALS.includes(signal);
        reject(isStopped ? new Interrupted() : new Error(`the process of ${name} ended with no answer`));
      });
      child.send({ name, input, databasePath });
    });
    if ("error" in told) throw Object.assign(new Error(), told.error);
    return resultOf(told.done);
  }

  /** Lends the writing thread, loaded and idle, to one `work` at a time. */
  withWriter<Result>(databasePath: string, work: (write: Write) => Promise<Result>): Promise<Result> {
    const write: Write = (job, input) => runIn(this.writer, job, input, databasePath);
    const result = this.writerIsFree.then(() => write(JOBS.wake, undefined)).then(() => work(write));
    this.writerIsFree = result.catch(() => {});
    return result;
  }

  async close(): Promise<void> {
    this.closing.abort();
    await Promise.all([this.readers.destroy(), this.writer.destroy()]);
  }
}
