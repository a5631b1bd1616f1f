import { load } from "../lib/load.js";

export default load("src/job-worker.ts").runJob;
