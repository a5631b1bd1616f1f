import { type ChildProcess, fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { LRUCache } from "lru-cache";
import { packageFile } from "../../lib/package-file.ts";
import { Refusal } from "../../lib/text/phrase.ts";
import type { Canvas } from "./canvas.ts";
import { kindOf, MAX_UPLOAD_MEGAPIXELS, type Picture, render, UPLOAD_FAULTS, type Uploads } from "./picture.ts";
import { newSpriteCache, type Sprite, withSprites } from "./sprite.ts";

export type PaintRequest = {
  key: string;
  task: { picture: Picture; uploads: Uploads; spritesAtHand: string[] } | { upload: Uint8Array };
};
/** `sprites` are those of a stamped picture that were not at hand. */
export type PaintReply =
  { key: string; png: Uint8Array; sprites: Map<string, Sprite> } | { key: string; error: string };

type Job = PaintRequest & { crashes: number; resolve: (png: Buffer) => void; reject: (error: Error) => void };

export type PainterOptions = {
  cacheBytes?: number;
  /** A worker that has work and stays silent for this long counts as crashed. */
  patienceMs?: number;
  /** A worker that has had nothing to do for this long is ended. */
  idleMs?: number;
};

const MAX_CRASHES_A_PICTURE = 2;

const NOT_RASTERISED = Symbol("a sprite is missing");

/**
 * Turns pictures into PNGs. What needs the rasteriser goes to a worker, and the sprites come back with it, so that soon
 * every move's picture is only stamped here and the worker can end. It is a process rather than a thread because the
 * rasteriser is native code that is given players' names, and a panic there aborts every thread of its process.
 */
export class Painter {
  readonly #cache: LRUCache<string, Buffer>;
  /** A hand is asked for twice in a moment and then hardly ever, and is quick to stamp again. */
  readonly #justStamped = new LRUCache<string, Buffer>({ max: 8 });
  readonly #sprites = newSpriteCache();
  readonly #patienceMs: number;
  readonly #idleMs: number;
  /** Oldest first, which is the order the worker paints in. */
  readonly #jobs = new Map<string, Job>();
  readonly #inFlight = new Map<string, Promise<Buffer>>();
  #worker: ChildProcess | undefined;
  /** Ends a worker that is silent over its work, or that has none. */
  #watchdog: NodeJS.Timeout | undefined;
  #closed = false;

  constructor({ cacheBytes = 2 ** 20, patienceMs = 60_000, idleMs = 10_000 }: PainterOptions = {}) {
    this.#cache = new LRUCache({ maxSize: cacheBytes, sizeCalculation: (png, key) => png.byteLength + key.length });
    this.#patienceMs = patienceMs;
    this.#idleMs = idleMs;
  }

  /** How many different pictures are waiting or being painted. */
  get backlog(): number {
    return this.#inFlight.size;
  }

  /** For measuring the worker's memory, which is not part of this process's. */
  get workerPid(): number | undefined {
    return this.#worker?.pid;
  }

  /** Callers of one picture share its buffer, and must not write to it. */
  async paint(picture: Picture, uploadOf?: (hash: string) => Buffer | undefined): Promise<Buffer> {
    const key = JSON.stringify({ ...picture, inWords: undefined });
    const known = this.#closed
      ? undefined
      : (this.#cache.get(key) ?? this.#justStamped.get(key) ?? this.#inFlight.get(key));
    if (known) return known;
    const stamped = this.#closed ? undefined : this.#stamp(picture);
    if (stamped) return this.#encode(key, stamped);
    const uploads = Object.fromEntries(
      (kindOf(picture).uploadsIn?.(picture) ?? []).map((hash) => [hash, uploadOf?.(hash)]),
    );
    return this.#ask({ key, task: { picture, uploads, spritesAtHand: [...this.#sprites.keys()] } });
  }

  /** Turns an uploaded PNG or JPEG into an emblem, or throws a `Refusal`. */
  async shrink(upload: Uint8Array): Promise<Buffer> {
    return this.#ask({ key: randomUUID(), task: { upload } }).catch((error: unknown) => {
      const fault = UPLOAD_FAULTS.find((known) => error instanceof Error && error.cause === known) ?? "damaged";
      throw new Refusal(`table.upload.${fault}`, { most: MAX_UPLOAD_MEGAPIXELS });
    });
  }

  /** Undefined unless every sprite is at hand. */
  #stamp(picture: Picture): Canvas | undefined {
    if (!kindOf(picture).isStamped) return undefined;
    const atHand = (key: string): Sprite => {
      const sprite = this.#sprites.get(key);
      if (!sprite) throw NOT_RASTERISED;
      return sprite;
    };
    try {
      return withSprites(atHand, () => render(picture));
    } catch (error) {
      if (error !== NOT_RASTERISED) throw error;
      return undefined;
    }
  }

  #encode(key: string, canvas: Canvas): Promise<Buffer> {
    const encoded = canvas
      .toPngLater()
      .then((png) => {
        this.#justStamped.set(key, png);
        return png;
      })
      .finally(() => this.#inFlight.delete(key));
    this.#inFlight.set(key, encoded);
    return encoded;
  }

  async #ask({ key, task }: PaintRequest): Promise<Buffer> {
    if (this.#closed) throw new Error("The painter is closed");
    const worker = this.#worker ?? this.#startWorker();
    const painted = new Promise<Buffer>((resolve, reject) => {
      this.#jobs.set(key, { key, task, crashes: 0, resolve, reject });
    });
    this.#inFlight.set(key, painted);
    if (this.#jobs.size === 1) this.#resetWatchdog();
    send(worker, { key, task });
    return painted;
  }

  /** Finishes the pictures already asked for, then stops the worker. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.allSettled(this.#inFlight.values());
    const worker = this.#worker;
    if (!worker) return;
    this.#worker = undefined;
    worker.ref();
    worker.kill("SIGKILL");
    await once(worker, "exit");
  }

  #startWorker(): ChildProcess {
    const worker = fork(packageFile("src/discord/pictures/start-worker.js"), {
      // A small young generation frees the canvases before they pile up.
      execArgv: ["--max-semi-space-size=2"],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    worker.on("message", (reply: PaintReply) => this.#receive(reply));
    worker.on("error", (error) => this.#replace(worker, error.message));
    worker.on("exit", (code, signal) => this.#replace(worker, signal ?? `exit code ${code}`));
    // Only the watchdog's timer holds this process open, and only while there is work.
    worker.unref();
    worker.channel?.unref();
    this.#worker = worker;
    return worker;
  }

  #receive(reply: PaintReply): void {
    if ("error" in reply) {
      this.#takeJob(reply.key)?.reject(new Error(`Could not paint a picture: ${reply.error}`, { cause: reply.error }));
      return;
    }
    // Copied, because the reply is a view that would keep the channel's whole read buffer in the cache.
    const png = Buffer.alloc(reply.png.byteLength, reply.png);
    this.#cache.set(reply.key, png);
    for (const [key, sprite] of reply.sprites) {
      const { indices, runs, fringe } = sprite;
      if (!this.#sprites.has(key))
        this.#sprites.set(key, { ...sprite, indices: indices.slice(), runs: runs.slice(), fringe: fringe.slice() });
    }
    this.#takeJob(reply.key)?.resolve(png);
  }

  #takeJob(key: string): Job | undefined {
    const job = this.#jobs.get(key);
    this.#jobs.delete(key);
    this.#inFlight.delete(key);
    this.#resetWatchdog();
    return job;
  }

  #replace(worker: ChildProcess, reason: string): void {
    if (worker !== this.#worker) return;
    this.#worker = undefined;
    worker.kill("SIGKILL");

    const [suspect] = this.#jobs.values();
    if (suspect && ++suspect.crashes >= MAX_CRASHES_A_PICTURE) {
      this.#takeJob(suspect.key)?.reject(new Error(`The picture worker stopped: ${reason}`));
    }
    if (this.#jobs.size === 0) return;
    const successor = this.#startWorker();
    for (const { key, task } of this.#jobs.values()) send(successor, { key, task });
    this.#resetWatchdog();
  }

  #resetWatchdog(): void {
    clearTimeout(this.#watchdog);
    const worker = this.#worker;
    if (!worker) return;
    if (this.#jobs.size === 0) this.#watchdog = setTimeout(() => this.#replace(worker, "idle"), this.#idleMs).unref();
    else this.#watchdog = setTimeout(() => this.#replace(worker, "no answer in time"), this.#patienceMs);
  }
}

/** A worker that died or never started has no channel; its "exit" or "error" event brings the work back. */
function send(worker: ChildProcess, request: PaintRequest): void {
  if (worker.connected) worker.send(request);
}
