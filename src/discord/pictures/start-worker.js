import { load } from "../../lib/load.js";

load("src/discord/pictures/worker.ts");
