import { join } from "node:path";
import { expect, vi } from "vitest";
import { restore } from "../../src/cli/restore.ts";
import { copyDatabase } from "../../src/store/database.ts";
import { tempFolder } from "./world.ts";

/** Does in this process what `negyvenes restore` does, to a world whose bot is stopped. Gives what the host is told. */
export function restoreFrom(w, file) {
  const printing = vi.spyOn(console, "log").mockImplementation(() => {});
  const complaining = vi.spyOn(console, "error");
  try {
    restore(file, w.path);
    expect(complaining).not.toHaveBeenCalled();
    return printing.mock.calls.map(([line]) => `${line}\n`).join("");
  } finally {
    printing.mockRestore();
    complaining.mockRestore();
  }
}

/** Backs a world up. Gives a function that stops its bot, restores the backup, and starts the bot again. */
export function backUp(w) {
  const file = join(tempFolder(), "backup.db");
  copyDatabase(w.store.sqlite, file);
  return async () => {
    await w.stop();
    restoreFrom(w, file);
    await w.start();
  };
}
