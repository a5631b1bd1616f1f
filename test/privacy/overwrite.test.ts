import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import seedrandom from "seedrandom";
import { expect, onTestFinished, test, vi } from "vitest";
import { overwriteDeleted } from "../../src/store/overwrite-deleted.ts";
import { Sqlite } from "../../src/store/sqlite.ts";
import * as unusedBytes from "../../src/store/unused-bytes.ts";
import { tempFolder } from "../support/world.ts";
import { foundInFiles } from "./support.ts";

const SECRET = "titkos-név";

function connectTo(path) {
  const sqlite = new Sqlite(path);
  onTestFinished(() => sqlite.close());
  return sqlite;
}

/** Rows of every size come, change and go. Half have the secret in them, and those are all deleted in the end. */
function churned({ secureDelete = "off", pageSize = 4096 } = {}) {
  const path = join(tempFolder(), "churned.db");
  const sqlite = connectTo(path);
  const random = seedrandom("churn");
  const upTo = (most) => Math.floor(random() * most);
  sqlite.exec(`pragma page_size = ${pageSize}; pragma journal_mode = wal; pragma secure_delete = ${secureDelete};
    create table notes (id integer primary key, words text, mark integer); create index by_words on notes (words)`);
  const put = sqlite.prepare("replace into notes values (?, ?, 0)");
  sqlite.transaction(() => {
    for (let count = 0; count < 6000; count += 1) {
      const words = `${upTo(1e6)} ${random() < 0.5 ? SECRET : "nyilvános"} `;
      put.run(BigInt(upTo(3000) - 100) * 2n ** BigInt(upTo(2) * 50), words.repeat(1 + upTo(random() < 0.05 ? 900 : 9)));
    }
  })();
  sqlite.exec(`update notes set words = 'x' where instr(words, '${SECRET}') and id % 2 = 1;
    delete from notes where instr(words, '${SECRET}'); pragma wal_checkpoint(truncate)`);
  expect(foundInFiles(path, [SECRET])).toEqual([SECRET]);
  return { path, sqlite };
}

const rowsOf = (sqlite) => sqlite.prepare("select cast(id as text), words from notes").raw().all();

test.each([{}, { secureDelete: "on" }, { pageSize: 512 }, { pageSize: 65_536 }])(
  "deleted rows leave the file, and no other changes: %o",
  (options) => {
    const { path, sqlite } = churned(options);
    const rows = rowsOf(sqlite);
    expect(overwriteDeleted(sqlite)).toBe(true);
    expect(foundInFiles(path, [SECRET])).toEqual([]);
    const fresh = connectTo(path);
    expect([fresh.pragma("integrity_check", { simple: true }), rowsOf(fresh)]).toEqual(["ok", rows]);
  },
);

test("pages that another connection writes meanwhile, or either has cached, bring nothing back", () => {
  const { path, sqlite } = churned();
  const other = connectTo(path);
  const { searchUnusedBytes } = unusedBytes;
  vi.spyOn(unusedBytes, "searchUnusedBytes").mockImplementationOnce((...args) => {
    other.exec("update notes set mark = 1 where id < 1500; pragma wal_checkpoint(passive)");
    other.exec("insert into notes (words) select words || '!' from notes limit 500; pragma wal_checkpoint(passive)");
    rowsOf(other);
    return searchUnusedBytes(...args);
  });
  // This one comes between the second pass and the log's truncation.
  const transaction = sqlite.transaction.bind(sqlite);
  vi.spyOn(sqlite, "transaction")
    .mockImplementationOnce(transaction)
    .mockImplementationOnce((work) => ({
      immediate: () => [transaction(work).immediate(), other.exec("update notes set mark = 1 where id > 3000")][0],
    }));
  rowsOf(sqlite);
  expect(overwriteDeleted(sqlite)).toBe(true);
  expect(foundInFiles(path, [SECRET])).toEqual([]);
  sqlite.exec("update notes set mark = 1 - mark where id < 2000");
  other.exec("update notes set mark = 1 - mark");
  expect(foundInFiles(path, [SECRET])).toEqual([]);
  const added = other.prepare("select count(*) from notes where words like '%!'").pluck().get();
  expect([other.pragma("integrity_check", { simple: true }), added]).toEqual(["ok", 500]);
});

test("a reader of an older state is left its pages", () => {
  const { path, sqlite } = churned();
  const reader = connectTo(path).exec("begin");
  const rows = rowsOf(reader);
  sqlite.exec("delete from notes");
  expect(overwriteDeleted(sqlite)).toBe(false);
  reader.pragma("shrink_memory");
  expect(rowsOf(reader)).toEqual(rows);
  reader.exec("rollback");
  expect([overwriteDeleted(sqlite), foundInFiles(path, [SECRET, "nyilvános"])]).toEqual([true, []]);
});

test("nothing is written to a file with a damaged page", () => {
  const { path, sqlite } = churned();
  const page = sqlite
    .prepare("select max(pageno) from dbstat where name = 'notes' and pagetype = 'leaf'")
    .pluck()
    .get();
  const damaged = readFileSync(path);
  // Its header now takes the first cell for part of the gap.
  const contentStart = (page - 1) * 4096 + 5;
  damaged.writeUInt16BE(damaged.readUInt16BE(contentStart) + 4, contentStart);
  writeFileSync(path, damaged);
  expect(() => overwriteDeleted(sqlite)).toThrow(`page ${page} of the database is damaged`);
  expect(readFileSync(path).equals(damaged)).toBe(true);
});
