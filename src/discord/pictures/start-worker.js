import { load } from "../../load.js";

load("src/discord/pictures/worker.ts");
