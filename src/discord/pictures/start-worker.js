import { register } from "tsx/esm/api";

// A child process does not inherit the TypeScript loader of the bot or of the tests.
register({ tsconfig: false });
await import("./worker.ts");
