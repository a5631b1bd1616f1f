import { invalidBody, parseBody, refusal } from "../errors.ts";
import { messageBody } from "../schemas/message.ts";
import type { Content } from "../world/compose.ts";
import type { Upload } from "../world/message.ts";
import type { World } from "../world/world.ts";

/** A request as the bot made it. */
export interface SentRequest {
  method: string;
  /** The path and the query. */
  target: string;
  authorization: string | undefined;
  /** JSON, or a form with files. It is null for a form that could not be read. */
  content: string | FormData | null;
}

export interface ApiRequest {
  method: string;
  /** Without the `/api/v10` prefix, such as `/channels/123/messages`. */
  path: string;
  /** The path as Discord's OpenAPI description names it, such as `/channels/{channel_id}/messages`. */
  route: string;
  params: Record<string, string>;
  query: URLSearchParams;
  /** The JSON body, or a multipart body's `payload_json`. */
  body: unknown;
  files: ReadonlyMap<string, Upload>;
  /** Interaction callbacks and webhooks need no bot token, and do not count towards the 50 a second. */
  exempt: boolean;
}

/** Keyed by method and path template, such as `GET /channels/{channel_id}`. Each gives its JSON, or null for a 204. */
export type Routes = Record<string, (world: World, request: ApiRequest) => object | null>;

export function param({ params, route }: ApiRequest, name: string): string {
  const value = params[name];
  if (value === undefined) throw new Error(`${route} has no parameter ${name}`);
  return value;
}

export function contentOf({ body, files }: ApiRequest): Content {
  return { body: parseBody(messageBody, body), files };
}

export async function readBody(content: SentRequest["content"]): Promise<Pick<ApiRequest, "body" | "files">> {
  if (content === null) throw invalidBody("unreadable multipart body");
  const files = new Map<string, Upload>();
  if (typeof content === "string") return { body: parseJson(content), files };

  let body: unknown = {};
  for (const [field, value] of content) {
    if (typeof value === "string") {
      if (field === "payload_json") body = parseJson(value);
      continue;
    }
    const key = /^files\[(\d+)\]$/.exec(field)?.[1];
    if (key === undefined) throw invalidBody(`${field}: a file's field is named files[n]`);
    files.set(key, { name: value.name, contentType: value.type, bytes: Buffer.from(await value.arrayBuffer()) });
  }
  return { body, files };
}

function parseJson(text: string): unknown {
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    throw refusal(50109);
  }
}
