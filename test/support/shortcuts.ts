import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { Painter } from "../../src/discord/pictures/painter.ts";
import { openStore } from "../../src/open-store.ts";
import { WorkPool } from "../../src/work/pool.ts";
import { testSeeds } from "./seeds.ts";

// With `direct-requests.ts`, what a test world does more cheaply than a real bot.

const ONE_PIXEL = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==",
  "base64",
);

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "negyvenes-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

let migrated: Buffer | undefined;

/** Writes an empty database that has had every migration. They run once in each process. */
export function writeEmptyDatabase(path) {
  if (!migrated) {
    const folder = mkdtempSync(join(tmpdir(), "negyvenes-"));
    openStore(join(folder, "empty.db")).close();
    migrated = readFileSync(join(folder, "empty.db"));
    rmSync(folder, { recursive: true });
  }
  writeFileSync(path, migrated, { mode: 0o600 });
}

/** A store for tests that need no bot. */
export function emptyStore(options) {
  const path = join(tempFolder(), "test.db");
  writeEmptyDatabase(path);
  const store = openStore(path, { newSeed: testSeeds(), ...options });
  neverFlush(store.sqlite);
  onTestFinished(() => store.close());
  return store;
}

/** Only a power cut could tell. The store sets this pragma again after every note, so it is caught there. */
export function neverFlush(sqlite) {
  const exec = sqlite.exec.bind(sqlite);
  sqlite.exec = (text) => exec(text.replace(/^pragma synchronous = \w+$/, "pragma synchronous = OFF"));
  sqlite.pragma("synchronous = OFF");
}

/** Its worker serves every test of this process, since starting one takes half a second. */
export const sharedPainter = new Painter({ idleMs: 3_600_000, cacheBytes: 2 ** 24 });

/**
 * Paints everything but the Negyvenes hand, which every move asks for. That is one pixel followed by its description,
 * so two hands have the same bytes only if they show the same.
 */
export class HandSketcher extends Painter {
  override async paint(picture, uploadOf) {
    if (picture.kind !== "hand") return sharedPainter.paint(picture, uploadOf);
    return Buffer.concat([ONE_PIXEL, Buffer.from(JSON.stringify(picture))]);
  }
}

/** Gives each step in the trial of an invented card no time, so it plays its least: two games. */
export class ShortTrialPool extends WorkPool {
  override run(userId, job, input, databasePath) {
    return super.run(userId, job, job.name === "playTrial" ? { ...input, ms: 0 } : input, databasePath);
  }
}
