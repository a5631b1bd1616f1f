import { register } from "tsx/esm/api";

// A worker thread does not inherit the TypeScript loader.
register({ tsconfig: false });
const { JOBS } = await import("./jobs.ts");

export default ({ name, input }) => JOBS[name](input);
