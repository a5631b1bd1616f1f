import { hash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { StartupError } from "../lib/startup-error.ts";
import { checkerPage } from "../work/checker-page.ts";
import { holdsOtherFile } from "./page-path.ts";

export function checker(path: string): void {
  if (holdsOtherFile(path))
    throw new StartupError(`${path} exists and is no .html file, so it is not overwritten. Give the page’s name.`);
  const page = checkerPage();
  try {
    writeFileSync(path, page);
  } catch (error) {
    throw error instanceof Error ? new StartupError(`Cannot write ${path}: ${error.message}`) : error;
  }
  console.log(`Wrote the checker to ${path}. Open it in any browser.\nSHA-256: ${hash("sha256", page)}`);
}
