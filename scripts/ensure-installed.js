// Lets `npm start` and `npm test` work in a fresh clone, and after a pull that changed the lock file.
import { execSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";

const installed = "node_modules/.package-lock.json";
const lock = "package-lock.json";

if (!existsSync(installed) || statSync(lock).mtimeMs > statSync(installed).mtimeMs) {
  console.log("Installing dependencies. SQLite may have to be compiled, which takes about two minutes.");
  execSync("npm ci --include=dev", { stdio: "inherit" });
}
