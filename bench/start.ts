import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { rounded, sideBySide, timed } from "./measure.ts";

const fileOf = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Extra certificates would slow Node's own start, and so flatter the ratio. */
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

export function benchAuditStart() {
  const run =
    (...args: string[]) =>
    () =>
      timed(() => execFileSync(process.execPath, args, { env }));
  const [ours, bare] = sideBySide(
    31,
    run(fileOf("bin/negyvenes.js"), "audit", fileOf("test/fixtures/records/base-01.txt")),
    run("-e", "0"),
  );
  return { auditStartVsNode: rounded(ours / bare), auditStartMs: rounded(ours), nodeStartMs: rounded(bare) };
}
