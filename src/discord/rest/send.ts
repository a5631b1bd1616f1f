import { setMaxListeners } from "node:events";
import { DiscordAPIError, type InternalRequest, type RateLimitData, type REST } from "discord.js";

const LONGEST_RATE_LIMIT_WAIT_MS = 10_000;

/** Discord kept a request waiting, or kept turning it away, for too long. It may or may not have been carried out. */
export class GaveUp extends Error {
  override readonly name = "GaveUp";
  override readonly message = "no answer in time";
}

export const errorCode = (error: unknown): number | string | null =>
  error instanceof DiscordAPIError ? error.code : null;

/** For `rejectOnRateLimit`: a long wait is better spent in the outbox. */
export const isLongWait = ({ retryAfter }: RateLimitData): boolean => retryAfter > LONGEST_RATE_LIMIT_WAIT_MS;

/** A request with a limit on all of its repeats together: left alone, discord.js repeats a 429 for ever. */
export async function send(rest: REST, request: InternalRequest, patienceMs: number): Promise<unknown> {
  const patience = new AbortController();
  // Each repeat adds a listener.
  setMaxListeners(0, patience.signal);
  const timer = setTimeout(() => patience.abort(), patienceMs);
  try {
    return await rest.request({ ...request, signal: patience.signal });
  } catch (error) {
    const timedOut = patience.signal.aborted || (error instanceof Error && error.name === "AbortError");
    throw timedOut && !(error instanceof DiscordAPIError) ? new GaveUp() : error;
  } finally {
    clearTimeout(timer);
  }
}

/** Waits for `work`, but no longer than `ms`. The work itself goes on. */
export async function within(ms: number, work: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const timeUp = new Promise((resolve) => {
    timer = setTimeout(resolve, ms);
  });
  await Promise.race([work, timeUp]).finally(() => clearTimeout(timer));
}
