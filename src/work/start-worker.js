import { register } from "tsx/esm/api";

// A worker thread does not inherit the TypeScript loader.
register({ tsconfig: false });
const { JOBS, withRefusal } = await import("./jobs.ts");

export default ({ name, input, databasePath }) => withRefusal(() => JOBS[name](input, databasePath));
