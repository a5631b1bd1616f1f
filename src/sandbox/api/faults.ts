import type { ApiRequest } from "./request.ts";

export interface FaultRule {
  method?: string;
  /** A part of the path, or a pattern for it. */
  path?: string | RegExp;
  when?: (request: ApiRequest) => boolean;
  /** An HTTP status, one of Discord's error codes, no answer at all, or a reset socket. */
  answer: number | { code: number } | "hang" | "reset";
  /** Carry the request out first, so that only its answer is lost. */
  afterEffect?: boolean;
  /** How many requests the fault hits: 1 by default, and Infinity until it is removed. */
  times?: number;
  /** The seconds that a 429 tells the bot to wait. */
  retryAfter?: number;
  /** The 429 is of the global limit, and not of its route's. */
  global?: boolean;
}

export interface Fault extends FaultRule {
  hits: number;
  remove(): void;
}

const REQUESTS_A_SECOND = 50;

export class Faults {
  /** Enforce Discord's global limit of 50 requests a second. */
  rateLimit = false;
  /** Enforce a limit on each route too, and describe it in headers. */
  routeLimits = false;
  private readonly active = new Set<Fault>();
  private window = { endsAt: 0, used: 0 };

  get areSet(): boolean {
    return this.rateLimit || this.routeLimits || this.active.size > 0;
  }

  add(rule: FaultRule): Fault {
    const fault: Fault = { ...rule, hits: 0, remove: () => this.active.delete(fault) };
    this.active.add(fault);
    return fault;
  }

  clear(): void {
    this.active.clear();
  }

  take(request: ApiRequest): Fault | undefined {
    for (const fault of this.active) {
      if (!matches(fault, request)) continue;
      if (++fault.hits >= (fault.times ?? 1)) fault.remove();
      return fault;
    }
    return undefined;
  }

  /** Counts one request, and gives the seconds it must wait, or 0 if it may pass. */
  throttle(): number {
    if (!this.rateLimit) return 0;
    const now = Date.now();
    if (now >= this.window.endsAt) this.window = { endsAt: now + 1000, used: 0 };
    return ++this.window.used > REQUESTS_A_SECOND ? (this.window.endsAt - now) / 1000 : 0;
  }
}

function matches({ method, path = "", when }: FaultRule, request: ApiRequest): boolean {
  const pathMatches = typeof path === "string" ? request.path.includes(path) : path.test(request.path);
  return pathMatches && (method ?? request.method) === request.method && (when?.(request) ?? true);
}
