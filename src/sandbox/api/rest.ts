import { type IncomingMessage, type ServerResponse, STATUS_CODES } from "node:http";
import { ApiError, invalidBody, refusal } from "../errors.ts";
import { isAddressedToLoopback } from "../listen.ts";
import type { World } from "../world/world.ts";
import { applicationRoutes } from "./application-routes.ts";
import { channelRoutes } from "./channel-routes.ts";
import { type Fault, Faults } from "./faults.ts";
import { interactionRoutes } from "./interaction-routes.ts";
import { type ApiRequest, readBody, type SentRequest } from "./request.ts";
import { RouteLimits } from "./route-limits.ts";
import { threadRoutes } from "./thread-routes.ts";

/** Sees each request before it is carried out. Throwing refuses the request as malformed. */
export type RequestHook = (request: ApiRequest) => void;

export interface Refusal {
  method: string;
  path: string;
  code: number;
  message: string;
}

interface Reply {
  status: number;
  json: object | null;
  headers?: Record<string, string>;
}

const API_PREFIX = "/api/v10";
const ROUTES = [interactionRoutes, channelRoutes, threadRoutes, applicationRoutes]
  .flatMap((routes) => Object.entries(routes))
  .map(([key, handler]) => ({
    route: key.slice(key.indexOf(" ") + 1),
    pattern: new RegExp(`^${key.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`),
    handler,
  }));

export class Rest {
  readonly faults = new Faults();
  readonly hooks = new Set<RequestHook>();
  readonly refusals: Refusal[] = [];
  readonly malformed: Refusal[] = [];
  private readonly routeLimits = new RouteLimits();

  constructor(private readonly world: World) {}

  async serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isAddressedToLoopback(incoming)) return write({ status: 421, json: null }, response);
    const [path = ""] = (incoming.url ?? "").split("?");
    if (path.startsWith("/attachments/")) return this.download(path, response);

    // A bot killed in the middle of an upload has sent nothing wrong.
    const reply = await received(incoming).then(
      (sent) => this.replyTo(sent),
      () => "reset" as const,
    );
    if (reply === "reset") {
      if (!incoming.socket.destroyed) incoming.socket.resetAndDestroy();
    } else if (reply !== "hang") write(reply, response);
  }

  async replyTo(sent: SentRequest): Promise<Reply | "hang" | "reset"> {
    const [target = "", query] = sent.target.split("?");
    const path = target.replace(API_PREFIX, "").replaceAll("%40", "@");
    const reply = await this.answer(sent, path, new URLSearchParams(query)).catch((error: unknown) =>
      this.refuse(sent.method, path, error),
    );
    const status = typeof reply === "object" ? reply.status : 0;
    if (status === 429) this.world.stats.throttledRequests++;
    if ([401, 403, 429].includes(status)) this.world.stats.invalidRequests++;
    this.world.emit("change", { kind: "request" });
    return reply;
  }

  private async answer(
    { method, authorization, content }: SentRequest,
    path: string,
    query: URLSearchParams,
  ): Promise<Reply | "hang" | "reset"> {
    const { world } = this;
    const match = ROUTES.find(({ pattern }) => pattern.test(`${method} ${path}`));
    if (!match) throw new ApiError(404, 0, "404: the loopback Discord has no such endpoint", true);
    const exempt = /^\/(interactions|webhooks)\//.test(path);
    const { route, pattern, handler } = match;
    const params = { ...pattern.exec(`${method} ${path}`)?.groups };
    const request: ApiRequest = { method, path, route, params, query, exempt, ...(await readBody(content)) };

    world.stats[exempt ? "exemptRequests" : "limitedRequests"]++;
    if (!exempt && authorization !== `Bot ${world.settings.token}`) {
      throw new ApiError(401, 0, "401: Unauthorized");
    }
    this.runHooks(request);
    const wait = exempt ? 0 : this.faults.throttle();
    if (wait > 0) return tooManyRequests(wait, true);

    const { wait: routeWait = 0, headers } = (this.faults.routeLimits && this.routeLimits.take(request)) || {};
    if (routeWait > 0) {
      const refused = tooManyRequests(routeWait, false);
      return { ...refused, headers: { ...refused.headers, ...headers } };
    }

    const fault = this.faults.take(request);
    if (fault && !fault.afterEffect) return faultyReply(fault);
    const json = handler(world, request);
    return fault ? faultyReply(fault) : { status: json ? 200 : 204, json, headers };
  }

  private runHooks(request: ApiRequest): void {
    try {
      for (const hook of this.hooks) hook(request);
    } catch (error) {
      throw invalidBody(String(error));
    }
  }

  private refuse(method: string, path: string, error: unknown): Reply {
    // A bug in the stand-in is listed as malformed too, so that no test passes over it.
    const { status, code, message, malformed } =
      error instanceof ApiError ? error : new ApiError(500, 0, `The loopback Discord failed: ${error}`, true);
    if (malformed) this.malformed.push({ method, path, code, message });
    if (this.world.settings.keepHistory) this.refusals.push({ method, path, code, message });
    return status === 429 ? tooManyRequests(1, false, { code, message }) : { status, json: { code, message } };
  }

  private download(path: string, response: ServerResponse): void {
    const file = this.world.files.get(path.split("/")[2] ?? "");
    if (!file || file.url !== this.world.origin + path) response.writeHead(404).end();
    else {
      const headers = { "content-type": file.contentType, "content-length": file.bytes.length };
      response.writeHead(200, { ...headers, "content-disposition": "attachment" }).end(file.bytes);
    }
  }
}

async function received(incoming: IncomingMessage): Promise<SentRequest> {
  const { method = "GET", url: target = "", headers } = incoming;
  const bytes = Buffer.concat(await incoming.toArray());
  const type = headers["content-type"] ?? "";
  const content = type.startsWith("multipart/form-data")
    ? await new Response(bytes, { headers: { "content-type": type } }).formData().catch(() => null)
    : bytes.toString();
  return { method, target, authorization: headers.authorization, content };
}

function write({ status, json, headers }: Reply, response: ServerResponse): void {
  response.writeHead(status, { ...(json && { "content-type": "application/json" }), ...headers });
  response.end(json ? JSON.stringify(json) : undefined);
}

function faultyReply({ answer, global = false, retryAfter = 0.05 }: Fault): Reply | "hang" | "reset" {
  if (typeof answer === "string") return answer;
  if (typeof answer === "object") throw refusal(answer.code);
  if (answer === 429) return tooManyRequests(retryAfter, global);
  return { status: answer, json: { code: 0, message: `${answer}: ${STATUS_CODES[answer]}` } };
}

function tooManyRequests(seconds: number, global: boolean, error: object = {}): Reply {
  const scope: Record<string, string> = global
    ? { "x-ratelimit-scope": "global", "x-ratelimit-global": "true" }
    : {
        "x-ratelimit-scope": "user",
        "x-ratelimit-limit": "5",
        "x-ratelimit-remaining": "0",
        "x-ratelimit-reset-after": String(seconds),
      };
  return {
    status: 429,
    json: { message: "You are being rate limited.", retry_after: seconds, global, ...error },
    headers: { "retry-after": String(Math.ceil(seconds)), ...scope },
  };
}
