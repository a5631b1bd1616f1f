import { createInstance } from "i18next";
import { LRUCache } from "lru-cache";
import { en, hu } from "./resources.ts";

export const LANGUAGES = ["hu", "en"] as const;
export type Language = (typeof LANGUAGES)[number];
export const DEFAULT_LANGUAGE: Language = "hu";

type WithoutPlural<Name extends string> = Name extends `${infer Stem}_${"one" | "other"}` ? Stem : Name;
type Leaves<Tree> = {
  [Name in keyof Tree & string]: Tree[Name] extends string ? WithoutPlural<Name> : `${Name}.${Leaves<Tree[Name]>}`;
}[keyof Tree & string];

/** Each feature adds its own texts to this type, and with `addTexts`. */
export interface Texts extends Readonly<typeof hu> {}

export type TextKey = Leaves<Texts>;
export type Translate = (key: TextKey, values?: Record<string, string | number>) => string;

const i18n = createInstance();
// With its texts given and no loading to wait for, it is ready at once.
void i18n.init({
  initAsync: false,
  resources: { hu: { translation: hu }, en: { translation: en } },
  lng: DEFAULT_LANGUAGE,
  fallbackLng: false,
  interpolation: { escapeValue: false },
});

/** i18next reads the very objects that it was given. */
export function addTexts(more: Record<Language, object>): void {
  Object.assign(hu, more.hu);
  Object.assign(en, more.en);
}

function translatorFor(language: Language): Translate {
  // A board takes a dozen lookups, which cost more than the move itself.
  const worded = new LRUCache<string, string>({
    max: 5000,
    maxSize: 500_000,
    sizeCalculation: (text, id) => text.length + id.length,
  });
  return (key, values = {}) => {
    const id = key + JSON.stringify(values);
    const known = worded.get(id);
    if (known !== undefined) return known;
    const text = i18n.t(key, { lng: language, ...values });
    worded.set(id, text);
    return text;
  };
}

/** Values go in as they are: escape users' text first, or word a `Phrase`. */
export const translators: Record<Language, Translate> = { hu: translatorFor("hu"), en: translatorFor("en") };

export const languageOf = (t: Translate): Language =>
  LANGUAGES.find((language) => translators[language] === t) ?? DEFAULT_LANGUAGE;

export const isTextKey = (key: string): key is TextKey => i18n.exists(key);
