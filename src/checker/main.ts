import en from "../../assets/locales/en/checker.json" with { type: "json" };
import hu from "../../assets/locales/hu/checker.json" with { type: "json" };
import type { Language } from "../lib/text/translate.ts";
import { type Html, html } from "../record/page/html.ts";
import { Checking } from "./checking.ts";
import { type Comparison, compare, DECK_OUTCOMES, type DeckOutcome } from "./compare.ts";
import type { Answer, Question, RecordSeals } from "./messages.ts";

const TEXTS: Record<Language, typeof hu> = { hu, en };
const TYPING_PAUSE_MS = 200;
/** A browser takes seconds to lay out a field with more than this, so a longer record is checked without being shown in it. */
const FIELD_LIMIT = { characters: 40_000, lines: 1000, charactersALine: 2000 };
const MAX_SEAL_SHOWN = 128;
/** A comparison's box takes a verdict's colours. */
const TONES: Partial<Record<Comparison["seal"] | DeckOutcome, string>> = {
  same: "clean",
  different: "illegal",
  misplaced: "illegal",
  missing: "illegal",
};

function element<Kind extends HTMLElement>(selector: string, kind: new () => Kind): Kind {
  const found = document.querySelector(selector);
  if (found instanceof kind) return found;
  throw new TypeError(`the page has no ${selector}`);
}

const part = (selector: string): HTMLElement => element(selector, HTMLElement);
const typed = element("#typed", HTMLTextAreaElement);
const chooser = element("#file", HTMLInputElement);
const posted = element("#posted", HTMLInputElement);
const checking = new Checking();

let language: Language = navigator.languages.some((tag) => tag.startsWith("hu")) ? "hu" : "en";
let record: Question["record"] = "";
let seals: RecordSeals | undefined;
let typingPause: number | undefined;

function fitsField(text: string): boolean {
  if (text.length > FIELD_LIMIT.characters) return false;
  const lines = text.split(/\r\n|\r|\n/);
  return lines.length <= FIELD_LIMIT.lines && lines.every(({ length }) => length <= FIELD_LIMIT.charactersALine);
}

function comparisonOf({ seal, decks }: Comparison): Html {
  const texts = TEXTS[language].comparison;
  const deckLines = DECK_OUTCOMES.map((outcome) => {
    const names = decks.filter((deck) => deck.outcome === outcome).map(({ name }) => name);
    return (
      names.length > 0 && html`<p class="verdict ${TONES[outcome]}">${texts.decks[outcome]} ${names.join(", ")}</p>`
    );
  });
  return html`<p class="verdict ${TONES[seal]}" data-seal="${seal}">${texts[seal]}</p>${deckLines}`;
}

function showComparison(): void {
  part("#own-seal").hidden = !seals?.seal;
  part("#seal").textContent = seals?.seal?.slice(0, MAX_SEAL_SHOWN) ?? "";
  part("#comparison").innerHTML = seals ? comparisonOf(compare(seals, posted.value)).source : "";
}

function show(answer: Answer | null, status = ""): void {
  part("#status").textContent = status;
  for (const name of ["summary", "details"] as const) {
    part(`#${name}`).innerHTML = answer?.[name] ?? "";
    part(`#${name}`).setAttribute("aria-busy", "false");
  }
  seals = answer?.seals;
  showComparison();
}

/** A file's text goes into the field, where a mistyped line can be mended. */
function showInField(text: string): void {
  const fits = fitsField(text);
  typed.value = fits ? text : "";
  part("#held").hidden = fits;
}

function check(next: Question["record"], afterMs = 0): void {
  record = next;
  clearTimeout(typingPause);
  checking.cancel();
  if (typeof next === "string" && next.trim() === "") {
    show(null);
    return;
  }
  // The last report stays, dimmed, so that the page does not jump at every key. It is no longer the verdict.
  document.querySelector("[data-verdict]")?.removeAttribute("data-verdict");
  for (const name of ["summary", "details"]) part(`#${name}`).setAttribute("aria-busy", "true");
  part("#status").textContent = TEXTS[language].page.checking;
  seals = undefined;
  showComparison();
  typingPause = setTimeout(() => {
    checking.ask({ record: next, language }, (answer) => {
      if (answer && typeof next !== "string") showInField(answer.text);
      show(answer, answer ? "" : TEXTS[language].page.failed);
    });
  }, afterMs);
}

function showTexts(): void {
  const { page } = TEXTS[language];
  document.documentElement.lang = language;
  document.title = page.title;
  for (const [name, text] of Object.entries(page))
    for (const place of document.querySelectorAll(`[data-text="${name}"]`)) place.textContent = text;
}

typed.addEventListener("beforeinput", (event) => {
  const { value, selectionStart, selectionEnd } = typed;
  const added = event.data ?? "";
  const text = value.slice(0, selectionStart) + added + value.slice(selectionEnd);
  // A single key is always let through, so that nobody loses the field while typing.
  if (added.length <= 1 || event.isComposing || fitsField(text)) return;
  event.preventDefault();
  showInField(text);
  check(text);
});
typed.addEventListener("input", () => {
  part("#held").hidden = true;
  check(typed.value, TYPING_PAUSE_MS);
});
chooser.addEventListener("change", () => {
  const [file] = chooser.files ?? [];
  if (file) check(file);
  // Otherwise choosing the same file again, after mending it, would do nothing.
  chooser.value = "";
});
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  const [file] = event.dataTransfer?.files ?? [];
  if (!file) return;
  event.preventDefault();
  check(file);
});
posted.addEventListener("input", showComparison);
part("#language").addEventListener("click", () => {
  language = language === "hu" ? "en" : "hu";
  showTexts();
  check(record);
});

showTexts();
part("#needs-script").remove();
part("main").hidden = false;
