// Prints the checker as one page. No time, path or setting goes into it, so that two people can compare their copies.
import { hash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const read = (...path) => readFileSync(resolve(ROOT, ...path), "utf8").replaceAll("\r\n", "\n");

async function bundle(entry, define = {}) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [`src/checker/${entry}`],
    bundle: true,
    minify: true,
    define,
    tsconfigRaw: {},
    legalComments: "none",
    metafile: true,
    write: false,
  });
  const libraries = Object.keys(metafile.inputs)
    // An installed package may have its libraries beside it.
    .filter((file) => /^(node_modules|\.\.)\//.test(file))
    .map((file) => /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(resolve(ROOT, file))[0]);
  return { code: outputFiles[0].text, libraries };
}

/** A package's name, version and licence, which must go with every copy. seedrandom keeps its licence in its README. */
function noticeOf(folder) {
  const { name, version } = JSON.parse(read(folder, "package.json"));
  const file = readdirSync(resolve(ROOT, folder)).find((entry) => /^licen[cs]e/i.test(entry));
  const licence = file ? read(folder, file) : /^LICENSE.*/ms.exec(read(folder, "README.md"))[0];
  return `== ${name} ${version} ==\n${licence.trim()}`;
}

const allowed = (code) => `'sha256-${hash("sha256", code, "base64")}'`;
const textsIn = (language) => JSON.parse(read(`assets/locales/${language}/checker.json`)).page;

const worker = await bundle("worker.ts");
const script = await bundle("main.ts", { WORKER_CODE: JSON.stringify(worker.code) });
const style = await bundle("checker.css");
const notices = [...new Set([...worker.libraries, ...script.libraries])].map(noticeOf).sort();

const parts = {
  policy: `default-src 'none'; script-src ${allowed(script.code)}; style-src ${allowed(style.code)}; worker-src blob:; base-uri 'none'; form-action 'none'`,
  style: style.code,
  script: script.code,
  version: JSON.parse(read("package.json")).version,
  needsScriptHu: textsIn("hu").needsScript,
  needsScriptEn: textsIn("en").needsScript,
  notices: [noticeOf("."), ...notices].join("\n\n"),
};
process.stdout.write(read("src/checker/page.html").replace(/\/\*(\w+)\*\//g, (_, name) => parts[name]));
