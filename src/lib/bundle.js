// Prints one entry point as a single function, with the files that went into it. `load.js` runs this in a process of its own.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** These have native code, or find files of their own by their path. */
const LEFT_APART = ["better-sqlite3", "@resvg/resvg-js", "esbuild", "piscina", "pino", "discord.js", "ws"];

const { outputFiles, metafile } = await build({
  absWorkingDir: fileURLToPath(new URL("../..", import.meta.url)),
  entryPoints: process.argv.slice(2),
  bundle: true,
  external: LEFT_APART,

  platform: "node",
  format: "cjs",
  define: { "import.meta.url": JSON.stringify(import.meta.url) },
  tsconfigRaw: {},
  legalComments: "none",
  minifyWhitespace: true,
  lineLimit: 200,
  metafile: true,
  write: false,
});
// One file of a library is enough to tell that it has been installed anew.
const sources = new Map(
  Object.keys(metafile.inputs).map((file) => [/.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? file, file]),
);
const files = JSON.stringify(["src/lib/bundle.js", ...sources.values()]);
process.stdout.write(`// ${files}\n(function (require, module) {${outputFiles[0].text}})\n`);
