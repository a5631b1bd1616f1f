import { join } from "node:path";
import { vi } from "vitest";
import { restore } from "../../src/cli/restore.ts";
import { copyDatabase } from "../../src/store/database.ts";
import { tempFolder } from "./world.ts";

/** Backs a world up. Gives a function that stops its bot, runs `negyvenes restore`, and starts it again. */
export function backUp(w) {
  const file = join(tempFolder(), "backup.db");
  copyDatabase(w.store.sqlite, file);
  return async () => {
    await w.stop();
    vi.stubEnv("DATABASE_PATH", w.path);
    const printing = vi.spyOn(console, "log").mockImplementation(() => {});
    try {
      restore(file);
    } finally {
      printing.mockRestore();
      vi.unstubAllEnvs();
    }
    await w.start();
  };
}
