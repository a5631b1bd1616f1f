import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const PROGRAM = fileURLToPath(new URL("../../bin/negyvenes.js", import.meta.url));

export const negyvenes = (cwd, ...args) => spawnSync(process.execPath, [PROGRAM, ...args], { cwd, encoding: "utf8" });
