import { createInstance } from "i18next";
import { Remembered } from "./remembered.ts";
import { en, hu } from "./resources.ts";

export const LANGUAGES = ["hu", "en"] as const;
export type Language = (typeof LANGUAGES)[number];
export const DEFAULT_LANGUAGE: Language = "hu";

type WithoutPlural<Name extends string> = Name extends `${infer Stem}_${"one" | "other"}` ? Stem : Name;
type Leaves<Tree> = {
  [Name in keyof Tree & string]: Tree[Name] extends string ? WithoutPlural<Name> : `${Name}.${Leaves<Tree[Name]>}`;
}[keyof Tree & string];

export type TextKey = Leaves<typeof hu>;
export type Translate = (key: TextKey, values?: Record<string, string | number>) => string;

const i18n = createInstance();
await i18n.init({
  resources: { hu: { translation: hu }, en: { translation: en } },
  lng: DEFAULT_LANGUAGE,
  fallbackLng: false,
  interpolation: { escapeValue: false },
});

function translatorFor(language: Language): Translate {
  const t = i18n.getFixedT(language);
  // A board takes a dozen lookups, which cost more than the move itself.
  const worded = new Remembered();
  return (key, values = {}) => worded.get(key + JSON.stringify(values), () => t(key, values));
}

/** Values go in as they are: escape users' text first, or word a `Phrase`. */
export const translators: Record<Language, Translate> = { hu: translatorFor("hu"), en: translatorFor("en") };
