// The TypeScript is bundled on first use, since a build step would break installing from a git URL. A loader would
// instead stay in memory, and cost every command half a second.
import { execFileSync } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { devNull, homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { runInThisContext } from "node:vm";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const hashOf = (data) => createHash("sha256").update(data).digest("hex").slice(0, 16);

const changeTimesOf = (bundle) =>
  JSON.parse(bundle.toString("utf8", "// ".length, bundle.indexOf("\n"))).map(
    (file) => statSync(join(ROOT, file)).ctimeMs,
  );

/** A last line that changes with the bundle, and with any of the files that its first line lists. */
const stampOf = (bundle) => `// ${hashOf(changeTimesOf(bundle).join())}${hashOf(bundle)}\n`;

function isCurrent(cached) {
  const end = cached.lastIndexOf("// ");
  return cached.toString("utf8", end) === stampOf(cached.subarray(0, end));
}

/** It will be run, so nobody else's will do. */
function readOwn(path) {
  const { uid, mode } = statSync(path);
  const isOwn = !process.getuid || (uid === process.getuid() && (mode & 0o022) === 0);
  return isOwn ? readFileSync(path) : undefined;
}

/** The cache only saves time, so whatever is wrong with it is passed over. */
function quietly(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function keep(path, contents) {
  const unfinished = `${path}.${randomUUID()}`;
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(unfinished, contents, { mode: 0o600 });
  renameSync(unfinished, path);
}

/** As bytes: hashing or writing it as a string takes several times its size, which the process never gives back. */
function bundleOf(entry, path) {
  const cached = quietly(() => readOwn(path));
  if (quietly(() => isCurrent(cached))) return cached;
  const startedAt = Date.now();
  const options = { maxBuffer: Number.POSITIVE_INFINITY };
  const made = execFileSync(process.execPath, [join(ROOT, "src/lib/bundle.js"), entry], options);
  const bundle = Buffer.concat([made, Buffer.from(stampOf(made))]);
  // A file that changed meanwhile may have been read before it did.
  if (changeTimesOf(made).every((time) => time < startedAt)) quietly(() => keep(path, bundle));
  return bundle;
}

/** Runs a source file, given by its path in the package, and gives what it exports. */
export function load(entry) {
  const cache = process.env.XDG_CACHE_HOME || join(quietly(homedir) ?? devNull, ".cache");
  const path = join(cache, "negyvenes", `${basename(entry, ".ts")}-${hashOf(ROOT)}.js`);
  const module = { exports: {} };
  runInThisContext(bundleOf(entry, path).toString(), { filename: path })(createRequire(import.meta.url), module);
  return module.exports;
}
