import { parseBody } from "../errors.ts";
import { messageBody } from "../schemas/message.ts";
import type { Content } from "../world/compose.ts";
import type { World } from "../world/world.ts";
import type { ApiRequest } from "./request.ts";

/** Returns the JSON to answer with, or null for 204 No Content. */
export type Handler = (world: World, request: ApiRequest) => object | null;

/** Keyed by method and path template, such as `GET /channels/{channel_id}`. */
export type Routes = Record<string, Handler>;

export interface RouteMatch {
  route: string;
  params: Record<string, string>;
  handler: Handler;
}

export function router(routes: Routes): (method: string, path: string) => RouteMatch | undefined {
  const compiled = Object.entries(routes).map(([key, handler]) => ({
    route: key.slice(key.indexOf(" ") + 1),
    pattern: new RegExp(`^${key.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`),
    handler,
  }));
  return (method, path) => {
    for (const { route, pattern, handler } of compiled) {
      const match = pattern.exec(`${method} ${path}`);
      if (match) return { route, handler, params: { ...match.groups } };
    }
    return undefined;
  };
}

export function param({ params, route }: ApiRequest, name: string): string {
  const value = params[name];
  if (value === undefined) throw new Error(`${route} has no parameter ${name}`);
  return value;
}

export function contentOf({ body, files }: ApiRequest): Content {
  return { body: parseBody(messageBody, body), files };
}
