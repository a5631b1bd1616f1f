import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { packageFile } from "../lib/package-file.ts";

const MAX_BYTES = 1_000_000;
const PATIENCE_MS = 60_000;

/** The checker as one web page. A process of its own bundles it, so that no bundler stays in this one's memory. */
export function checkerPage(): string {
  return execFileSync(process.execPath, [fileURLToPath(packageFile("src/checker/build.js"))], {
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: MAX_BYTES,
    timeout: PATIENCE_MS,
  });
}
