const MOST_ENTRIES = 5000;
const LONGEST_KEY = 100;

/** A small cache for text that is worked out again and again. It starts afresh when it is full. */
export class Remembered {
  private readonly known = new Map<string, string>();

  get(key: string, workOut: () => string): string {
    const known = this.known.get(key);
    if (known !== undefined) return known;
    const text = workOut();
    if (this.known.size >= MOST_ENTRIES) this.known.clear();
    if (key.length <= LONGEST_KEY) this.known.set(key, text);
    return text;
  }
}
