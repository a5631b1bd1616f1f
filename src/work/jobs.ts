import { gzipSync } from "node:zlib";
import { erasePerson } from "../features/privacy/erase-person.ts";
import { exportPerson } from "../features/privacy/export.ts";
import { type ErasurePreview, previewErasure } from "../features/privacy/preview.ts";
import { wipeFiles } from "../features/privacy/wipe.ts";
import { recountRatings } from "../features/ratings/ratings.ts";
import { exportCsv } from "../features/registry/csv-export.ts";
import { planImport } from "../features/registry/import-plan.ts";
import { type Phrase, Refusal, settled } from "../lib/text/phrase.ts";
import { openStore } from "../open-store.ts";
import { measureStrength } from "../simulation/strength.ts";
import type { TableStore } from "../tables/store.ts";
import { auditRecord } from "./record-audit.ts";
import { reviewGame } from "./review.ts";
import { auditGivenMoves, auditStored } from "./stored-audit.ts";

type StoreJob<Input, Result> = (store: TableStore, input: Input) => Result;

/** A job with a connection of its own to the database. */
function connected<Input, Result>(
  job: StoreJob<Input, Result>,
  nowOf?: (input: Input) => number,
): (input: Input, path: string) => Result {
  return (input, path) => {
    const store = openStore(path, nowOf && { now: () => nowOf(input) });
    try {
      return job(store, input);
    } finally {
      store.close();
    }
  };
}

/** A job that reads the database as it was at one moment. */
const reading = <Input, Result>(job: StoreJob<Input, Result>): ((input: Input, path: string) => Result) =>
  connected((store, input: Input) => store.sqlite.transaction(() => job(store, input))());

interface ErasureOrder {
  userId: string;
  alsoCalled: string[];
  shown: ErasurePreview;
  now: number;
}

/** What takes too long for the main thread. Arguments and results cross to a worker, so they are plain data. */
export const JOBS = {
  auditRecord: reading(auditRecord),
  auditGivenMoves: reading(auditGivenMoves),
  measureStrength,
  auditStored: reading(auditStored),
  reviewGame: reading(reviewGame),
  recountRatings: reading(recountRatings),
  exportCsv: reading(exportCsv),
  exportPerson: reading(
    (store, { userId, mostBytes }: { userId: string; mostBytes: number }): { bytes: Uint8Array; isPacked: boolean } => {
      const json = Buffer.from(exportPerson(store, userId));
      return json.length > mostBytes ? { bytes: gzipSync(json), isPacked: true } : { bytes: json, isPacked: false };
    },
  ),
  outlineErasure: reading(previewErasure),
  planImport: reading((store, { guildId, bytes }: { guildId: string; bytes: Uint8Array }) =>
    planImport(store, guildId, bytes),
  ),
  // The rest are for the pool's writer.
  wake: (): void => {},
  erasePerson: connected(
    (store, { userId, alsoCalled, shown }: ErasureOrder) => erasePerson(store, { userId }, { alsoCalled, shown }),
    ({ now }) => now,
  ),
  wipeFiles: connected((store, descriptor: number) => wipeFiles(store, descriptor)),
};

export type Jobs = typeof JOBS;

export type JobResult<Result> = { result: Result } | { refusal: Phrase };

/** An error would lose its phrase on the way out of the worker. */
export function withRefusal<Result>(job: () => Result): JobResult<Result> {
  try {
    return { result: job() };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: settled(error.phrase) };
    throw error;
  }
}
