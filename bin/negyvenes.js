#!/usr/bin/env node
import { load } from "../src/lib/load.js";

await load("src/cli/main.ts").main();
