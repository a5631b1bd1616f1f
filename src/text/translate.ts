import { createInstance } from "i18next";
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
  // Lookups cost more than the rest of a move, and the same few lines are worded over and over.
  const fixed = new Map<TextKey, string>();
  return (key, values) => {
    if (values) return t(key, values);
    const text = fixed.get(key) ?? t(key);
    fixed.set(key, text);
    return text;
  };
}

/** Values go in as they are: escape users' text first, or word a `Phrase`. */
export const translators: Record<Language, Translate> = { hu: translatorFor("hu"), en: translatorFor("en") };
