import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // Loading the bot takes two seconds, so files share their processes. Use `vi.spyOn`: a `vi.mock` would outlive its file.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 60_000,
    // vitest would leave a core free, but these tests spend much of their time waiting.
    maxWorkers: availableParallelism() + 1,
    // Libraries are imported as Node imports them, and not through a proxy.
    deps: { interopDefault: false },
    restoreMocks: true,
    unstubEnvs: true,
  },
});
