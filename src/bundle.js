// Prints one entry point as a single function, with the files that went into it. `load.js` runs this in a process of its own.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** These have native code, or find files of their own by their path. */
const LEFT_APART = ["better-sqlite3", "@resvg/resvg-js", "esbuild", "piscina", "pino", "discord.js", "ws"];

const [entry, only] = process.argv.slice(2);

const withoutOtherCommands = {
  name: "without-other-commands",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^\.\// }, ({ kind, path }) =>
      kind === "dynamic-import" && path !== `./${only}.ts` ? { external: true } : undefined,
    ),
};

const { outputFiles, metafile } = await build({
  absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
  entryPoints: [entry],
  bundle: true,
  external: LEFT_APART,
  plugins: only ? [withoutOtherCommands] : [],
  platform: "node",
  format: "cjs",
  define: { "import.meta.url": JSON.stringify(import.meta.url) },
  tsconfigRaw: {},
  legalComments: "none",
  metafile: true,
  write: false,
});
// One file of a library is enough to tell that it has been installed anew.
const sources = new Map(
  Object.keys(metafile.inputs).map((file) => [/.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? file, file]),
);
// In ASCII a string takes half the memory. What esbuild leaves is in comments and patterns, where an escape does as well.
const script = `// ${JSON.stringify(["src/bundle.js", ...sources.values()])}\n(function (require, module) {${outputFiles[0].text}})\n`;
process.stdout.write(script.replace(/[^\n -~\t]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`));
