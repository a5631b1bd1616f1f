import { fold, oneLine } from "../lib/text/typing.ts";
import { HOUSE_RULES_VERSION } from "./sheet.ts";

/** Every game's set-up words, and the `Kezd` line's word for a roll. */
const RESERVED = new Set(
  [
    "Pakli",
    "Rang",
    "Csapat",
    "Kezd",
    "Változat",
    "Pecsét",
    "Mag",
    "Lenyomat",
    "Só",
    "Játék",
    "Játékos",
    "Doboz",
    "sorsolás",
  ].map(fold),
);

const RESERVED_WITH_HOUSE_RULES = new Set([...RESERVED, ...["Házirend", "Újlap", "Újrang"].map(fold)]);

/** `name`, numbered if need be so that it differs from all of `taken` however it is typed. */
export function distinctName(name: string, taken: readonly string[]): string {
  const folded = taken.map(fold);
  let candidate = name;
  for (let number = 2; folded.includes(fold(candidate)); number += 1) candidate = `${name} ${number}`;
  return candidate;
}

/** A name that cannot break a record's line. */
export function recordName(name: string, version = 1): string {
  const plain = oneLine(name.replace(/[:,>→]/g, " "));
  const firstWord = fold(plain.split(" ")[0] ?? "");
  const reserved = version >= HOUSE_RULES_VERSION ? RESERVED_WITH_HOUSE_RULES : RESERVED;
  return firstWord === "" || firstWord.startsWith("#") || reserved.has(firstWord) ? `_${plain}` : plain;
}

export function recordNames(names: readonly string[], version = 1): string[] {
  const adapted: string[] = [];
  for (const name of names) adapted.push(distinctName(recordName(name, version), adapted));
  return adapted;
}
