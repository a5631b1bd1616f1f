import { LRUCache } from "lru-cache";
import type { ApiRequest } from "./request.ts";

interface Limit {
  bucket: string;
  requests: number;
  perMs: number;
}

const MESSAGES = "/channels/{channel_id}/messages";

// Discord publishes no figures. These are what libraries report from its headers.
const LIMITS: Record<string, Limit> = {
  [`POST ${MESSAGES}`]: { bucket: "send", requests: 5, perMs: 5000 },
  [`PATCH ${MESSAGES}/{message_id}`]: { bucket: "edit", requests: 5, perMs: 5000 },
  [`DELETE ${MESSAGES}/{message_id}`]: { bucket: "delete", requests: 5, perMs: 1000 },
};
const WEBHOOKS: Limit = { bucket: "webhook", requests: 5, perMs: 2000 };
/** Far more buckets than are used within one window. */
const MOST_WINDOWS = 10_000;

export interface Allowance {
  /** The seconds to wait; 0 if the request may pass. */
  wait: number;
  headers: Record<string, string>;
}

/** A limit for each route, counted apart for each channel and each interaction. */
export class RouteLimits {
  /** Each bucket's latest window. */
  private readonly windows = new LRUCache<string, { endsAt: number; used: number }>({ max: MOST_WINDOWS });

  /** Counts one request. Undefined if its route has no limit. */
  take({ method, route, params }: ApiRequest): Allowance | undefined {
    const limit = params.webhook_token ? WEBHOOKS : LIMITS[`${method} ${route}`];
    if (!limit) return undefined;
    const now = Date.now();
    const key = `${limit.bucket} ${params.webhook_token ?? params.channel_id}`;
    const latest = this.windows.get(key);
    const window = latest && now < latest.endsAt ? latest : { endsAt: now + limit.perMs, used: 0 };
    this.windows.set(key, window);
    const secondsLeft = (window.endsAt - now) / 1000;
    window.used += 1;
    return {
      wait: window.used > limit.requests ? secondsLeft : 0,
      headers: {
        "x-ratelimit-bucket": limit.bucket,
        "x-ratelimit-limit": String(limit.requests),
        "x-ratelimit-remaining": String(Math.max(0, limit.requests - window.used)),
        "x-ratelimit-reset": String(window.endsAt / 1000),
        "x-ratelimit-reset-after": String(secondsLeft),
      },
    };
  }
}
