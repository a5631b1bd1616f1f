import { LRUCache } from "lru-cache";
import type { Form } from "./forms.ts";

const KEPT_MS = 60 * 60 * 1000;
const MAX_CHARACTERS = 4_000_000;

/** What people typed into forms that were turned down, to open those again with it. In memory only: it may be a deck. */
export class RefusedForms {
  private readonly typed = new LRUCache<string, string[]>({
    ttl: KEPT_MS,
    maxSize: MAX_CHARACTERS,
    sizeCalculation: (texts, key) => key.length + texts.join().length,
  });

  /** What each form last opened with. */
  private readonly prefills = new LRUCache<string, string>({
    ttl: KEPT_MS,
    maxSize: MAX_CHARACTERS,
    sizeCalculation: (prefill, key) => key.length + prefill.length,
  });

  keep(userId: string, formId: string, texts: string[]): void {
    this.typed.set(`${userId} ${formId}`, texts);
  }

  forget(userId: string, formId: string): void {
    this.typed.delete(`${userId} ${formId}`);
  }

  /** For a form that is opening. If it now starts from something else, what was typed over the old start is of no use. */
  textsOf(userId: string, { id, fields }: Form): string[] {
    const key = `${userId} ${id}`;
    const prefill = JSON.stringify(fields.map((field) => "value" in field && field.value));
    if ((this.prefills.get(key) ?? prefill) !== prefill) this.typed.delete(key);
    this.prefills.set(key, prefill);
    return this.typed.get(key) ?? [];
  }
}
