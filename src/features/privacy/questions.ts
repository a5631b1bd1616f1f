import { fold } from "../../lib/text/typing.ts";
import { type Confirmation, confirmations } from "../../store/schema/confirmations.ts";
import type { Store } from "../../store/store.ts";
import { scrubber } from "./names.ts";

/** Every string and every key in a JSON value. */
function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.entries(value).flat().flatMap(textsIn) : [];
}

/**
 * The open confirmations that were put to a person, or that name them. Erasing drops these, since to rewrite one would
 * change what its button does. Their words are as they were typed, so case and accents do not count.
 */
export function questionsAbout(store: Store, userId: string, names: readonly string[] = []): Confirmation[] {
  const scrub = scrubber({ own: names.map(fold), others: [] }, "", userId, "");
  const namesThem = (text: string): boolean => scrub(text) !== text;
  const open = store.db.select().from(confirmations).all();
  return open.filter((question) => question.userId === userId || textsIn(question.args).map(fold).some(namesThem));
}
