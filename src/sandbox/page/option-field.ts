import type { FieldValues, OptionView } from "../protocol.ts";
import type { Suggestion } from "../schemas/callback.ts";
import { box, el } from "./dom.ts";
import { labelled, readFiles, sizeProblem } from "./inputs.ts";
import { PickList } from "./pick-list.ts";
import type { Words } from "./words.ts";

export interface OptionField {
  option: OptionView;
  element: HTMLElement;
  input: HTMLInputElement | HTMLSelectElement;
  /** The empty text stands for an option left out. */
  read(): Promise<FieldValues[string]>;
}

type Suggest = (typed: string) => Promise<Suggestion[]>;

export function optionField(option: OptionView, typed: string, words: Words, suggest: Suggest): OptionField {
  const wrap = (input: OptionField["input"], ...below: HTMLElement[]) => {
    // A typed value that the field cannot hold has to be put right, rather than be dropped unnoticed.
    input.required = option.required || (typed !== "" && input.value === "");
    const element = box("option", labelled(input, option.label, option.required, option.description), ...below);
    return { option, element, input };
  };
  if (option.kind === "file") {
    const input = el("input", { type: "file" });
    input.onchange = () => input.setCustomValidity(sizeProblem(input, words));
    return { ...wrap(input), read: async () => (await readFiles(input))[0] ?? "" };
  }
  if (option.autocomplete) {
    const input = el("input", { value: typed, role: "combobox", autocomplete: "off" });
    const { list, read } = suggestionsFor(input, words, suggest);
    return { ...wrap(input, list), read };
  }
  const input = option.kind === "choice" ? choiceInput(option) : plainInput(option);
  input.value = typed;
  return { ...wrap(input), read: async () => input.value.trim() };
}

function choiceInput({ choices }: OptionView): HTMLSelectElement {
  return el("select", {}, new Option("–", ""), ...choices.map(({ name, value }) => new Option(name, value)));
}

function plainInput({ kind, min, max }: OptionView): HTMLInputElement {
  if (kind === "text") return el("input", { autocomplete: "off", maxLength: max ?? 6000, minLength: min ?? 0 });
  return el("input", {
    type: "number",
    step: kind === "integer" ? "1" : "any",
    min: `${min ?? ""}`,
    max: `${max ?? ""}`,
  });
}

/** As on Discord, a suggestion shows its name and sends its value, and any other text is sent as typed. */
function suggestionsFor(
  input: HTMLInputElement,
  words: Words,
  suggest: Suggest,
): { list: HTMLElement; read: OptionField["read"] } {
  const picks = new PickList();
  let chosen: Suggestion | null = null;
  let latestRequest = 0;

  const close = () => {
    latestRequest++;
    picks.hide();
  };
  const choose = (suggestion: Suggestion) => {
    chosen = suggestion;
    input.value = suggestion.name;
    close();
  };
  const ask = async () => {
    const request = ++latestRequest;
    const suggestions = await suggest(input.value);
    if (request !== latestRequest) return;
    picks.show(
      words.suggestions,
      suggestions.map((suggestion) => ({ name: suggestion.name, choose: () => choose(suggestion) })),
    );
    picks.element.scrollIntoView({ block: "nearest" });
  };
  input.onfocus = ask;
  input.oninput = ask;
  input.onblur = close;
  input.onkeydown = (event) => picks.handleKey(event);
  const read = async () => (chosen?.name === input.value ? String(chosen.value) : input.value.trim());
  return { list: picks.element, read };
}
