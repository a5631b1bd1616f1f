import type { Phrase } from "../lib/text/phrase.ts";
import type { TableStore } from "../tables/store.ts";

/** Work that takes too long for the main thread. Its input and result cross to a worker, so they are plain data. */
export interface Job<Input = never, Result = unknown> {
  name: string;
  /** `connect` opens the database, with its clock stopped at `now` if that is given. */
  run(input: Input, connect: (now?: number) => TableStore): Result;
}

export type JobResult<Result> = { result: Result } | { refusal: Phrase };

type StoreWork<Input, Result> = (store: TableStore, input: Input) => Result;

/** A job with a connection of its own to the database. One that writes is for the pool's writer. */
export const connectedJob = <Input, Result>(
  name: string,
  work: StoreWork<Input, Result>,
  nowOf?: (input: Input) => number,
): Job<Input, Result> => ({
  name,
  run(input, connect) {
    const store = connect(nowOf?.(input));
    try {
      return work(store, input);
    } finally {
      store.close();
    }
  },
});

/** A job that reads the database as it was at one moment. */
export const readingJob = <Input, Result>(name: string, work: StoreWork<Input, Result>): Job<Input, Result> =>
  connectedJob(name, (store, input: Input) => store.sqlite.transaction(() => work(store, input))());
