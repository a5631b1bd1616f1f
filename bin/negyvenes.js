#!/usr/bin/env node
import { load } from "../src/load.js";

await load("src/cli/main.ts", process.argv[2] === "audit" ? "audit" : "").main();
