import type { Language } from "../lib/text/translate.ts";

// What passes between the page and its worker.

export interface Question {
  /** Typed text, or a file. */
  record: string | File;
  language: Language;
}

export interface Fingerprint {
  name: string;
  value: string;
  /** The record's deck and salt give it. */
  isOpened: boolean;
}

/** What a record says was posted in the channel. */
export interface RecordSeals {
  seal: string | null;
  /** The seed gives the seal, and every roll follows from the seed. */
  isOpened: boolean;
  fingerprints: Fingerprint[];
}

export interface Answer {
  /** The record's text; empty if it could not be read. */
  text: string;
  /** The verdict's box, and all that follows the seal, as markup in which the record's text is escaped. */
  summary: string;
  details: string;
  seals: RecordSeals;
}
