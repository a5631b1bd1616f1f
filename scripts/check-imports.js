import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

const listed = existsSync("src/features.ts")
  ? /FEATURES = \[([^\]]*)/.exec(readFileSync("src/features.ts", "utf8"))
  : null;
const features = listed?.[1].match(/\w+/g) ?? [];
const games = existsSync("src/games") ? readdirSync("src/games").filter((name) => !name.includes(".")) : [];

/** Lowest first. A file may import from its own part and from the layers before it in this list, types included. */
const LAYERS = [
  ["src/lib/"],
  ["src/engine/"],
  ["src/record/"],
  ["src/store/"],
  ["src/tables/"],
  ["src/work/"],
  ["src/discord/"],
  games.map((name) => `src/games/${name}/`),
  ["src/games/"],
  ["src/simulation/", "src/checker/"],
  ["src/features/feature.ts"],
  ...features.map((name) => [`src/features/${name}/`]),
  ["src/features.ts"],
  ["src/open-store.ts"],
  ["commands/"],
  ["src/app.ts", "src/job-worker.ts", "src/paint-worker.ts", "src/sandbox/"],
  ["src/cli/"],
];

/** What some parts may not import, though it lies below them. */
const BARRED = [
  {
    from: /^src\/(games\/(?!\w+\/discord\/|presenters|pictures)|simulation\/|checker\/)/,
    to: /^src\/(store|tables|work|discord)\/|\/discord\//,
    why: "rules know no database and no Discord",
  },
  {
    from: /^src\/features\/\w+\/(?!discord\/|feature\.ts)/,
    to: /\/discord\//,
    why: "only a feature's Discord side knows Discord",
  },
  {
    from: /^src\/sandbox\//,
    to: /^(src\/(?!sandbox\/|lib\/package-file)|commands\/)/,
    why: "the stand-in shares no code with the bot",
  },
  {
    from: /^src\/(games\/\w+\/discord(?!\/typed-move)|discord\/pictures)\//,
    to: /^src\/(store|tables|work)\/|^src\/discord\/(context|interactions|table\/(?!presenter))|^src\/games\/\w+\/state/,
    why: "a presenter sees only views and events",
  },
];

function placeOf(file) {
  for (const [layer, parts] of LAYERS.entries()) {
    const part = parts.find((start) => file.startsWith(start));
    if (part) return { layer, part };
  }
  return null;
}

function objection(file, target) {
  const [from, to] = [placeOf(file), placeOf(target)];
  if (!from || !to) return `${from ? target : file} is in no layer`;
  if (from.part !== to.part && to.layer >= from.layer) return `${from.part} may not know ${to.part}`;
  return BARRED.find((rule) => rule.from.test(file) && rule.to.test(target))?.why;
}

for (const folder of ["src", "commands"]) {
  for (const name of readdirSync(folder, { recursive: true }).filter((path) => /\.[jt]s$/.test(path))) {
    const file = posix.join(folder, name.replaceAll("\\", "/"));
    for (const [, path] of readFileSync(file, "utf8").matchAll(/(?:from|import)\s*\(?"(\.[^"]*\.[jt]s)"/g)) {
      const why = objection(file, posix.join(posix.dirname(file), path));
      if (!why) continue;
      console.error(`${file} imports ${path}: ${why}.`);
      process.exitCode = 1;
    }
  }
}
