import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const TESTS = new URL("test/", import.meta.url);

/** A mocked module would reach the other files of its process, and so would the ids that a clock set ahead has made. */
const MOCKS = /\bvi\.(mock|doMock|setSystemTime|useFakeTimers)\(|spyOn\(Date/;
const mocking = readdirSync(TESTS, { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => file.endsWith(".test.ts") && MOCKS.test(readFileSync(new URL(file, TESTS), "utf8")))
  .map((file) => `test/${file}`);

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 60_000,
    // vitest would leave a core free, but these tests spend much of their time waiting.
    maxWorkers: availableParallelism() + 2,
    restoreMocks: true,
    unstubEnvs: true,
    projects: [
      // Loading the bot takes two seconds, so files share their processes.
      { extends: true, test: { name: "shared", include: ["test/**/*.test.ts"], exclude: mocking, isolate: false } },
      { extends: true, test: { name: "isolated", include: mocking } },
    ],
  },
});
