import { type Translate, translators } from "../lib/text/translate.ts";
import type { Store } from "../store/store.ts";

export function translatorOf(store: Store, guildId: string): Translate {
  return translators[store.people.guild(guildId).language];
}
