import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";

/** At 2 MB a busy bot spends a quarter more time on a move; left alone, V8 goes up to 32. */
const YOUNG_BYTES = 8 * 2 ** 20;
const CHECK_MS = 250;

/** Call it before the bot is loaded. On a large machine V8 would let garbage take five times as much as the live heap. */
export function keepHeapSmall(): void {
  setFlagsFromString("--heap-growing-percent=30 --semi-space-growth-factor=1");
}

/** A running process cannot set the young generation's size, but can say whether it grows. */
export function sizeYoungHeap(): void {
  setInterval(() => {
    const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space");
    const hasRoom = young !== undefined && 2 * young.space_size <= YOUNG_BYTES;
    setFlagsFromString(`--semi-space-growth-factor=${hasRoom ? 2 : 1}`);
  }, CHECK_MS).unref();
}
