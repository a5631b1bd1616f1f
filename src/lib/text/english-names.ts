import englishNames from "../../../assets/english-names.json" with { type: "json" };

/** What the cards of both games are in English, by their own names. Either name may be typed. */
export const ENGLISH_NAMES: ReadonlyMap<string, string> = new Map(Object.entries(englishNames));
