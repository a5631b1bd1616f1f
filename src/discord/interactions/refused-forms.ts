import { LRUCache } from "lru-cache";

const KEPT_MS = 60 * 60 * 1000;
const MAX_CHARACTERS = 4_000_000;

/** What people typed into forms that were turned down, to open those again with it. In memory only: it may be a deck. */
export class RefusedForms {
  private readonly typed = new LRUCache<string, string[]>({
    ttl: KEPT_MS,
    maxSize: MAX_CHARACTERS,
    sizeCalculation: (texts, key) => key.length + texts.join().length,
  });

  keep(userId: string, formId: string, texts: string[]): void {
    this.typed.set(`${userId} ${formId}`, texts);
  }

  forget(userId: string, formId: string): void {
    this.typed.delete(`${userId} ${formId}`);
  }

  textsOf(userId: string, formId: string): string[] {
    return this.typed.get(`${userId} ${formId}`) ?? [];
  }
}
