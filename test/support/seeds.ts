import { expect, onTestFailed } from "vitest";
import { sealOf } from "../../src/engine/dice.ts";

const TEST_SEED = process.env.TEST_SEED ?? "negyvenes";

/** The seeds of one test's tables and shuffles. TEST_SEED changes them all, and a failure prints it. */
export function testSeeds() {
  onTestFailed(() => console.error(`To deal these tables again: TEST_SEED=${TEST_SEED}`));
  const { currentTestName } = expect.getState();
  let count = 0;
  return () => sealOf(`${TEST_SEED} ${currentTestName} ${++count}`);
}

/** How many random cases a long property test tries. FUZZ multiplies them. */
export const runs = (count) => count * Number(process.env.FUZZ ?? 1);
