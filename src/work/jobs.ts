import { recountRatings } from "../features/ratings/ratings.ts";
import { exportCsv } from "../features/registry/csv-export.ts";
import { planImport } from "../features/registry/import-plan.ts";
import { type AppStore, openStore } from "../open-store.ts";
import { measureStrength } from "../simulation/strength.ts";
import { type Phrase, Refusal, settled } from "../text/phrase.ts";
import { auditRecord } from "./record-audit.ts";
import { auditGivenMoves, auditStored } from "./stored-audit.ts";

/** A job that reads the database, through a connection of its own, as it was at one moment. */
function reading<Input, Result>(
  job: (store: AppStore, input: Input) => Result,
): (input: Input, path: string) => Result {
  return (input, path) => {
    const store = openStore(path);
    try {
      return store.sqlite.transaction(() => job(store, input))();
    } finally {
      store.close();
    }
  };
}

/** What takes too long for the main thread. Arguments and results cross to a worker, so they are plain data. */
export const JOBS = {
  auditRecord: reading(auditRecord),
  auditGivenMoves: reading(auditGivenMoves),
  measureStrength,
  auditStored: reading(auditStored),
  recountRatings: reading(recountRatings),
  exportCsv: reading(exportCsv),
  planImport: reading((store, { guildId, bytes }: { guildId: string; bytes: Uint8Array }) =>
    planImport(store, guildId, bytes),
  ),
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
