#!/usr/bin/env node
import { register } from "tsx/esm/api";

// The TypeScript runs as it is: a build step would break installing from a git URL.
register({ tsconfig: false });
await import("../src/cli/main.ts");
