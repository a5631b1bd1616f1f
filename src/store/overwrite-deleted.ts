import assert from "node:assert";
import { closeSync, fsyncSync, openSync, readSync, statSync, writeSync } from "node:fs";
import { isMainThread } from "node:worker_threads";
import type Sqlite from "better-sqlite3";
import { checkWritable, connect } from "./database.ts";
import { realPathOf } from "./private-files.ts";
import { type Span, searchUnusedBytes } from "./unused-bytes.ts";

/** Every writer waits while the log's truncation waits for a reader. */
const READER_PATIENCE_MS = 100;
const LOG_HEADER_BYTES = 32;
const FRAME_HEADER_BYTES = 24;

const descriptors = new Map<string, number>();

/**
 * The database's file, opened once and never closed: on POSIX, closing any descriptor of a file drops all the locks
 * that the process has on it, SQLite's too. A worker closes its own when it ends, so it must be handed this one.
 */
export function lastingDescriptorOf(path: string): number {
  assert(isMainThread);
  const { dev, ino } = statSync(path, { bigint: true });
  const descriptor = descriptors.get(`${dev}:${ino}`) ?? openSync(path, "r+");
  descriptors.set(`${dev}:${ino}`, descriptor);
  return descriptor;
}

function pagesInLog(sqlite: Sqlite.Database): number[] {
  const frameBytes = FRAME_HEADER_BYTES + Number(sqlite.pragma("page_size", { simple: true }));
  const log = openSync(`${realPathOf(sqlite.name)}-wal`, "r");
  try {
    const [pages, pageNumber]: [number[], Buffer] = [[], Buffer.alloc(4)];
    for (let frame = LOG_HEADER_BYTES; readSync(log, pageNumber, 0, 4, frame) === 4; frame += frameBytes)
      pages.push(pageNumber.readUInt32BE());
    return pages;
  } finally {
    closeSync(log);
  }
}

/** True if all of the log is in the file now. It waits for nobody. */
function checkpoint(sqlite: Sqlite.Database): boolean {
  const result = sqlite
    .prepare<[], { busy: number; log: number; checkpointed: number }>("pragma wal_checkpoint(passive)")
    .get();
  return result?.busy === 0 && result.log === result.checkpointed;
}

/** Every other connection then drops its cached pages. */
function truncateLog(sqlite: Sqlite.Database): boolean {
  sqlite.pragma(`busy_timeout = ${READER_PATIENCE_MS}`);
  return sqlite.pragma("wal_checkpoint(truncate)", { simple: true }) === 0;
}

const rootPagesOf = (sqlite: Sqlite.Database): number[] => [
  1,
  ...sqlite.prepare<[], number>("select rootpage from sqlite_master where rootpage > 0").pluck().all(),
];

function writeZeros(descriptor: number, spans: readonly Span[]): void {
  for (const { position, length } of spans) writeSync(descriptor, Buffer.alloc(length), 0, length, position);
  fsyncSync(descriptor);
}

/**
 * Writes zeros over all that deleted rows have left in the file, and empties the log. No row's bytes are written, so a
 * crash or a reader sees the same database at every moment. False if another connection was in the way.
 *
 * Others go on writing during the long first pass: no checkpoint goes past an open reader, so the file stands still and
 * their changes wait in the log. Only the second pass, over the pages that they changed, holds the write lock.
 */
export function overwriteDeleted(sqlite: Sqlite.Database, descriptor = lastingDescriptorOf(sqlite.name)): boolean {
  const holdingWriters = <Result>(work: () => Result): Result => sqlite.transaction(work).immediate();
  const reader = connect(sqlite.name);
  try {
    // This one does most of the copying, and holds up nobody.
    checkpoint(reader);
    const roots = holdingWriters(() => checkpoint(reader) && rootPagesOf(reader.exec("begin")));
    if (!roots) return false;
    const { unused, leaves } = searchUnusedBytes(descriptor, roots);
    writeZeros(descriptor, unused);

    const isOverwritten = holdingWriters(() => {
      for (const page of pagesInLog(sqlite)) leaves.delete(page);
      if (!checkpoint(reader.exec("rollback"))) return false;
      writeZeros(descriptor, searchUnusedBytes(descriptor, rootPagesOf(sqlite), leaves).unused);
      // A commit makes the other connections drop their cached pages, which would bring the old bytes back.
      checkWritable(sqlite);
      return true;
    });
    return isOverwritten && truncateLog(reader);
  } finally {
    reader.close();
  }
}
