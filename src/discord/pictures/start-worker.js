import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { compileFunction } from "node:vm";
import { build, stop } from "esbuild";

// A child process does not inherit the TypeScript loader, and one of its own would hold on to some 30 MB.
// So the worker is compiled once, in memory.
const entry = new URL("./worker.ts", import.meta.url);
const { outputFiles } = await build({
  entryPoints: [fileURLToPath(entry)],
  bundle: true,
  packages: "external",
  platform: "node",
  format: "cjs",
  define: { "import.meta.url": JSON.stringify(entry.href) },
  write: false,
});
await stop();
compileFunction(outputFiles[0].text, ["require"], { filename: entry.href })(createRequire(entry));
