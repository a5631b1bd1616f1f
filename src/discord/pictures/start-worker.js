import { load } from "../../lib/load.js";

load("src/paint-worker.ts");
