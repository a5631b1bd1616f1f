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

const TEXTS = { hu, en };

export function addTexts(more: Record<Language, object>): void {
  for (const language of LANGUAGES) Object.assign(TEXTS[language], more[language]);
}

function textAt(language: Language, key: string): string | undefined {
  let found: unknown = TEXTS[language];
  for (const name of key.split(".")) found = typeof found === "object" && found ? Reflect.get(found, name) : undefined;
  return typeof found === "string" ? found : undefined;
}

/** Fills in each `{{name}}`. A text that depends on `count` has a form with `_one` and one with `_other`. */
const translatorFor =
  (language: Language): Translate =>
  (key, values = {}) => {
    const text = textAt(language, key) ?? textAt(language, `${key}_${values.count === 1 ? "one" : "other"}`) ?? key;
    return text.replace(/\{\{(\w+)\}\}/g, (gap, name: string) => String(values[name] ?? gap));
  };

/** Values go in as they are: escape users' text first, or word a `Phrase`. */
export const translators: Record<Language, Translate> = { hu: translatorFor("hu"), en: translatorFor("en") };

export const languageOf = (t: Translate): Language =>
  LANGUAGES.find((language) => translators[language] === t) ?? DEFAULT_LANGUAGE;

export const isTextKey = (key: string): key is TextKey => textAt(DEFAULT_LANGUAGE, key) !== undefined;
