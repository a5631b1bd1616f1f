import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("../fixtures/golden/", import.meta.url);

/** Seeded games as the first release played them: a line for the set-up, then one a move. They are never made again. */
export const GOLDEN = readdirSync(FOLDER).map((file) => {
  const [head, ...moves] = readFileSync(new URL(file, FOLDER), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return { file, ...head, moves };
});
