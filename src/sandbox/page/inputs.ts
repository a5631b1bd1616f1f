// What a command's options and a form's fields share.
import type { SentFile } from "../protocol.ts";
import { el, span } from "./dom.ts";
import type { Words } from "./words.ts";

const MAX_FILE_BYTES = 10 * 1024 * 1024;

/** Names a control for screen readers, and gives the same words to show beside it. */
export function caption(control: HTMLElement, label: string, required: boolean, detail?: string | null): HTMLElement {
  control.ariaLabel = label;
  control.ariaDescription = detail ?? null;
  return span("caption", label, required && span("required", " *"), detail && span("detail", detail));
}

export function labelled(input: HTMLElement, label: string, required: boolean, detail?: string | null): HTMLElement {
  return el("label", { className: "form-field" }, caption(input, label, required, detail), input);
}

/** The empty text when every file is small enough. */
export function sizeProblem({ files }: HTMLInputElement, words: Words): string {
  return [...(files ?? [])].some(({ size }) => size > MAX_FILE_BYTES) ? words.tooLarge : "";
}

export function readFiles({ files }: HTMLInputElement): Promise<SentFile[]> {
  return Promise.all([...(files ?? [])].map(readFile));
}

function readFile(file: File): Promise<SentFile> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: String(reader.result).replace(/^[^,]*,?/, "") });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
