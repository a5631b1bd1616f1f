import { randomBytes } from "node:crypto";
import { chownSync, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { realPathOf, replaceWhole } from "../../store/private-files.ts";
import type { TableStore } from "../../tables/store.ts";
import { MarkKey, readMark } from "./marks.ts";

// An erasure stores its mark in its own transaction, so a crash can neither lose one nor leave one too many. The list
// is a copy of the marks that outlives the database, and either can mend the other. No backup holds the key.

const KEY_BYTES = 32;

const textOf = (path: string): string => (existsSync(path) ? readFileSync(path, "utf8").trim() : "");

/** The two files beside a database. Change them only under its write lock, or with the bot locked out. */
export class ErasureList {
  readonly path: string;
  readonly keyPath: string;

  constructor(private readonly databasePath: string) {
    this.path = `${realPathOf(databasePath)}.erased`;
    this.keyPath = `${this.path}-key`;
  }

  private write(path: string, text: string): void {
    replaceWhole(path, (unfinished) => {
      writeFileSync(unfinished, text);
      // As SQLite does with its own files, or a command run as root would lock the bot out of this one.
      const database = statSync(this.databasePath, { throwIfNoEntry: false });
      if (database && process.getuid?.() === 0) chownSync(unfinished, database.uid, database.gid);
    });
  }

  key(): MarkKey | undefined {
    const secret = textOf(this.keyPath);
    return secret === "" ? undefined : new MarkKey(secret);
  }

  keyForWriting(): MarkKey {
    const known = this.key();
    if (known) return known;
    const secret = randomBytes(KEY_BYTES).toString("base64url");
    this.write(this.keyPath, `${secret}\n`);
    return new MarkKey(secret);
  }

  /** Damaged ones too. */
  lines(): string[] {
    return textOf(this.path).match(/[^\r\n]+/g) ?? [];
  }

  /** If it lacks any of `marks`, it is written anew with them, and without its damaged lines. */
  include(marks: readonly string[]): void {
    const listed = new Set(this.lines());
    if (marks.every((mark) => listed.has(mark))) return;
    const whole = [...new Set([...listed, ...marks])].filter((line) => readMark(line) !== undefined);
    this.write(this.path, `${whole.join("\n")}\n`);
  }
}

export function updateErasureList(store: TableStore): void {
  store.transaction(() => new ErasureList(store.sqlite.name).include(store.erasures.marks()));
}
