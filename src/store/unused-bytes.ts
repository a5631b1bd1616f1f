import { readSync } from "node:fs";

// Finds the bytes of a SQLite file that belong to no row, and are not zero. The layout is that of
// https://www.sqlite.org/fileformat2.html. `secure_delete` is not enough: when SQLite rearranges a page, it leaves
// copies of live rows in the page's gap, and deleting the rows later does not touch those.

export interface Span {
  position: number;
  length: number;
}

export class DamagedPage extends Error {
  override readonly name = "DamagedPage";
}

const FILE_HEADER = { size: 100, pageSize: 16, reserved: 20, pageCount: 28, firstTrunk: 32 };
const PAGE_HEADER = { firstFreeBlock: 1, cellCount: 3, contentStart: 5, fragments: 7, lastChild: 8 };
const PAGE_KINDS = new Map([
  [2, { isLeaf: false, isTable: false }],
  [5, { isLeaf: false, isTable: true }],
  [10, { isLeaf: true, isTable: false }],
  [13, { isLeaf: true, isTable: true }],
]);
/** Of a page's number, of a free block's header, and of the smallest cell. */
const WORD = 4;
const LARGEST_PAGE = 65_536;
const ZEROS = Buffer.alloc(LARGEST_PAGE);

class Search {
  readonly unused: Span[] = [];
  readonly leaves = new Set<number>();
  private readonly pageSize: number;
  private readonly usable: number;
  private readonly isSeen: Uint8Array;
  private readonly page: Buffer;
  private pageNumber = 0;
  /** Where in `page` the next variable-length number starts. */
  private cursor = 0;
  private readonly header = Buffer.alloc(FILE_HEADER.size);

  constructor(
    private readonly descriptor: number,
    private readonly skipped: ReadonlySet<number>,
  ) {
    const { header } = this;
    readSync(descriptor, header, 0, header.length, 0);
    const size = header.readUInt16BE(FILE_HEADER.pageSize);
    this.pageSize = size === 1 ? LARGEST_PAGE : size;
    this.usable = this.pageSize - header.readUInt8(FILE_HEADER.reserved);
    this.isSeen = new Uint8Array(header.readUInt32BE(FILE_HEADER.pageCount) + 1);
    this.page = Buffer.alloc(this.pageSize);
  }

  freePages(): void {
    const { page } = this;
    for (let trunk = this.header.readUInt32BE(FILE_HEADER.firstTrunk); trunk !== 0; ) {
      this.load(trunk);
      trunk = page.readUInt32BE(0);
      const count = page.readUInt32BE(WORD);
      this.note((2 + count) * WORD, this.usable);
      for (const leaf of Array.from({ length: count }, (_, index) => page.readUInt32BE((2 + index) * WORD))) {
        if (this.skipped.has(leaf)) continue;
        this.load(leaf);
        this.note(0, this.usable);
        this.leaves.add(leaf);
      }
    }
  }

  /** A page of a table or an index, and all below it. */
  tree(number: number): void {
    if (this.skipped.has(number)) return;
    const { page, usable } = this;
    this.load(number);
    const start = number === 1 ? FILE_HEADER.size : 0;
    const kind = PAGE_KINDS.get(page.readUInt8(start));
    this.insist(kind !== undefined);
    const { isLeaf, isTable } = kind;
    const pointers = start + PAGE_HEADER.lastChild + (isLeaf ? 0 : WORD);
    const gap = pointers + 2 * page.readUInt16BE(start + PAGE_HEADER.cellCount);
    const content = page.readUInt16BE(start + PAGE_HEADER.contentStart) || LARGEST_PAGE;
    this.note(gap, content);

    let accountedFor = content + page.readUInt8(start + PAGE_HEADER.fragments) + this.freeBlocks(start, content);
    const children: number[] = [];
    const overflows: { first: number; bytes: number }[] = [];
    for (let pointer = pointers; pointer < gap; pointer += 2) {
      const cell = page.readUInt16BE(pointer);
      this.insist(cell >= content && cell <= usable - WORD);
      if (!isLeaf) children.push(page.readUInt32BE(cell));
      this.cursor = isLeaf ? cell : cell + WORD;
      const payload = isLeaf || !isTable ? this.varint() : 0;
      // A table's cell has its row id next.
      if (isTable) this.varint();
      const local = this.keptOnPage(payload, isTable);
      const end = this.cursor + local + (local < payload ? WORD : 0);
      this.insist(end <= usable);
      if (local < payload) overflows.push({ first: page.readUInt32BE(end - WORD), bytes: payload - local });
      accountedFor += Math.max(WORD, end - cell);
    }
    this.insist(accountedFor === usable);

    if (!isLeaf) children.push(page.readUInt32BE(start + PAGE_HEADER.lastChild));
    else if (overflows.length === 0) this.leaves.add(number);
    for (const { first, bytes } of overflows) this.overflow(first, bytes);
    for (const child of children) this.tree(child);
  }

  /** Gives their total size. */
  private freeBlocks(start: number, content: number): number {
    const { page } = this;
    let [total, end] = [0, content];
    for (let block = page.readUInt16BE(start + PAGE_HEADER.firstFreeBlock); block !== 0; ) {
      this.insist(block >= end && block <= this.usable - WORD);
      end = block + page.readUInt16BE(block + 2);
      this.note(block + WORD, end);
      total += end - block;
      block = page.readUInt16BE(block);
    }
    return total;
  }

  private keptOnPage(payload: number, isTable: boolean): number {
    const { usable } = this;
    const most = isTable ? usable - 35 : Math.floor(((usable - 12) * 64) / 255) - 23;
    if (payload <= most) return payload;
    const least = Math.floor(((usable - 12) * 32) / 255) - 23;
    const fillingLastPage = least + ((payload - least) % (usable - WORD));
    return fillingLastPage <= most ? fillingLastPage : least;
  }

  /** The last page of a long row may be part full. */
  private overflow(first: number, bytes: number): void {
    const room = this.usable - WORD;
    let left = bytes;
    for (this.load(first); left > room; left -= room) this.load(this.page.readUInt32BE(0));
    this.insist(this.page.readUInt32BE(0) === 0);
    this.note(WORD + left, this.usable);
  }

  private varint(): number {
    let value = 0;
    for (let count = 1; ; count += 1) {
      const byte = this.page[this.cursor++] ?? 0;
      if (count === 9) return value * 256 + byte;
      value = value * 128 + (byte & 0x7f);
      if (byte < 0x80) return value;
    }
  }

  private load(number: number): void {
    const { page, pageSize } = this;
    this.pageNumber = number;
    this.insist(number > 0 && this.isSeen[number] === 0);
    this.isSeen[number] = 1;
    this.insist(readSync(this.descriptor, page, 0, pageSize, (number - 1) * pageSize) === pageSize);
  }

  private note(from: number, to: number): void {
    this.insist(from <= to && to <= this.usable);
    if (this.page.compare(ZEROS, 0, to - from, from, to) !== 0)
      this.unused.push({ position: (this.pageNumber - 1) * this.pageSize + from, length: to - from });
  }

  private insist(isSound: boolean): asserts isSound {
    if (!isSound) throw new DamagedPage(`page ${this.pageNumber} of the database is damaged`);
  }
}

/**
 * The file must not change meanwhile. It throws if a page has two owners, or parts that do not add up to its size.
 * `leaves` are the pages that lead to no other, so a later search can have those of them `skipped` that are unchanged.
 */
export function searchUnusedBytes(
  descriptor: number,
  rootPages: readonly number[],
  skipped: ReadonlySet<number> = new Set(),
): { unused: Span[]; leaves: Set<number> } {
  const search = new Search(descriptor, skipped);
  search.freePages();
  for (const root of rootPages) search.tree(root);
  return search;
}
