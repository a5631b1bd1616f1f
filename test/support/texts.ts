import "../../src/features.ts";
import { en, hu } from "../../src/lib/text/resources.ts";

export function leaves(tree, prefix = "") {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : leaves(value, `${prefix}${key}.`),
  );
}

export const textsIn = (language) => leaves({ en, hu }[language]).map(([, text]) => text);
