import { load } from "../lib/load.js";

const { JOBS, withRefusal } = load("src/work/jobs.ts");

export default ({ name, input, databasePath }) => withRefusal(() => JOBS[name](input, databasePath));
