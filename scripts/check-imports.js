import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

/** Lowest first. A file may import from its own layer and from those above it in this list, types included. */
const LAYERS = [
  ["src/lib/"],
  ["src/engine/"],
  ["src/record/"],
  ["src/store/"],
  ["src/tables/"],
  ["src/games/negyvenes/", "src/games/katica/"],
  ["src/games/"],
  ["src/simulation/"],
  ["src/features/feature.ts"],
  ["src/features/decks/"],
  ["src/features/registry/"],
  ["src/features/academy/"],
  ["src/features/ratings/"],
  ["src/features/championships/"],
  ["src/features/privacy/"],
  ["src/features.ts"],
  ["src/open-store.ts"],
  ["src/work/"],
  ["src/discord/"],
  ["commands/"],
  ["src/app.ts", "src/sandbox/"],
  ["src/cli/"],
];

/** What some parts may not import, though it lies below them. */
const BARRED = [
  { from: /^src\/(games|simulation)\/(?!\w+\/discord)/, to: /^src\/(store|tables)\//, why: "rules know no database" },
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

function placeOf(path) {
  const file = /\/discord\/|presenters/.test(path) ? "src/discord/" : path;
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
