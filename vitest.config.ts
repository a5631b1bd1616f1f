import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 60_000,
    // vitest would leave a core free, but these tests spend much of their time waiting.
    maxWorkers: availableParallelism(),
  },
});
