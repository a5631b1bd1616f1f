// Lets the npm scripts work in a fresh clone, and after a pull that changed a lock file.
import { execSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";

const folders = process.argv.length > 2 ? process.argv.slice(2) : ["."];

for (const folder of folders) {
  const installed = join(folder, "node_modules/.package-lock.json");
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(join(folder, "package-lock.json")).mtimeMs)
    continue;
  console.error("Installing dependencies. If SQLite has to be compiled, this takes about two minutes.");
  execSync("npm ci --include=dev", { cwd: folder, stdio: ["ignore", process.stderr, process.stderr] });
}
