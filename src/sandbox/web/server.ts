import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { basename, extname } from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { build, stop } from "esbuild";
import { packageFile } from "../../lib/package-file.ts";
import { ImpossibleAction } from "../errors.ts";
import { isAddressedToLoopback } from "../listen.ts";
import { actionRequest, locale, type Result } from "../protocol.ts";
import { perform } from "./actions.ts";
import { isPicture, type ShownServer, viewOf } from "./view.ts";

// Room for one file of Discord's largest size, in base64.
const MAX_BODY_BYTES = 15 * 1024 * 1024;
const REDRAW_DELAY_MS = 15;

const SAFETY_HEADERS = new Map([
  ["content-security-policy", "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"],
  ["cross-origin-resource-policy", "same-origin"],
  ["x-content-type-options", "nosniff"],
  ["referrer-policy", "same-origin"],
  ["cache-control", "no-store"],
]);

interface Asset {
  contentType: string;
  bytes: Uint8Array;
}

const CONTENT_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
};

/** Bundles the page in memory, and gives its files by their URL paths. */
export async function bundlePage(): Promise<Map<string, Asset>> {
  const { outputFiles } = await build({
    absWorkingDir: fileURLToPath(packageFile("src/sandbox/page")),
    entryPoints: ["./index.html", "./icon.svg", "./main.ts", "./styles/page.css"],
    entryNames: "[name]",
    loader: { ".html": "copy", ".svg": "copy" },
    // The page's tsconfig extends one that the installed package does not hold.
    tsconfigRaw: {},
    bundle: true,
    format: "esm",
    outdir: "in-memory",
    write: false,
  });
  await stop();
  return new Map(
    outputFiles.map(({ path, contents }) => [
      `/${basename(path).replace("index.html", "")}`,
      { contentType: CONTENT_TYPES[extname(path)] ?? "application/octet-stream", bytes: contents },
    ]),
  );
}

class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export function pageListener(shown: ShownServer, assets: Map<string, Asset>): RequestListener {
  return (request, response) => {
    response.setHeaders(SAFETY_HEADERS);
    serve(shown, assets, request, response).catch((error: unknown) => {
      const { status, message } = error instanceof HttpError ? error : new HttpError(500, String(error));
      if (!response.headersSent) response.writeHead(status, { "content-type": "text/plain; charset=utf-8" });
      response.end(message);
    });
  };
}

async function serve(
  shown: ShownServer,
  assets: Map<string, Asset>,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const [path = "", query] = (request.url ?? "").split("?");
  requireOwnPage(request, path);
  if (request.method === "POST" && path === "/act") return act(shown, request, response);
  if (request.method !== "GET") throw new HttpError(405, "Method not allowed");
  if (path === "/events") return streamViews(shown, new URLSearchParams(query), response);
  if (path.startsWith("/files/")) return sendFile(shown, path, response);

  const asset = assets.get(path);
  if (!asset) throw new HttpError(404, "Not found");
  response.writeHead(200, { "content-type": asset.contentType }).end(asset.bytes);
}

/** There is no login, so another site open in the same browser must be able neither to read nor to act. */
function requireOwnPage(request: IncomingMessage, path: string): void {
  const { host, origin, "sec-fetch-site": site = "none" } = request.headers;
  if (!isAddressedToLoopback(request)) throw new HttpError(403, "The sandbox answers only on 127.0.0.1");
  // A link from elsewhere may open the page itself, which holds no data.
  const fromElsewhere = path !== "/" && site !== "same-origin" && site !== "none";
  if (fromElsewhere || (origin !== undefined && origin !== `http://${host}`)) {
    throw new HttpError(403, "The sandbox answers only its own page");
  }
}

async function act(shown: ShownServer, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { "content-type": contentType, "content-length": length } = request.headers;
  if (contentType !== "application/json") throw new HttpError(415, "Send JSON");
  if (!(Number(length) <= MAX_BODY_BYTES)) throw new HttpError(413, "The request is too large, or has no length");
  const { data } = actionRequest.safeParse(await json(request).catch(() => null));
  const person = data && shown.world.people.get(data.personId);
  if (!data || !person) throw new HttpError(400, "Not an action of anyone here");

  person.locale = data.locale;
  const result = await perform(shown, person, data.action).catch((error: unknown): Result => {
    if (error instanceof ImpossibleAction) return { kind: "refused", reason: error.message };
    throw error;
  });
  response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(result));
}

function streamViews(shown: ShownServer, query: URLSearchParams, response: ServerResponse): void {
  const { people } = shown.world;
  const person = people.get(query.get("person") ?? "") ?? [...people.values()][0];
  const language = locale.safeParse(query.get("locale")).data;
  if (!person || !language) throw new HttpError(400, "Unknown locale");

  let sent = "";
  let timer: NodeJS.Timeout | undefined;
  const send = () => {
    timer = undefined;
    const view = JSON.stringify(viewOf(shown, person, language));
    if (view !== sent) response.write(`data: ${view}\n\n`);
    sent = view;
  };
  const schedule = () => {
    timer ??= setTimeout(send, REDRAW_DELAY_MS);
  };
  shown.world.on("change", schedule);
  response.on("close", () => {
    shown.world.off("change", schedule);
    clearTimeout(timer);
  });
  response.writeHead(200, { "content-type": "text/event-stream" });
  send();
}

function sendFile({ world }: ShownServer, path: string, response: ServerResponse): void {
  const [personId = "", channelId = "", messageId = "", fileId] = path.split("/").slice(2);
  const message = world.channels.get(channelId)?.messages.get(messageId);
  const visible = message && world.people.get(personId)?.canSee(message);
  const file = visible && message.attachments.find(({ id }) => id === fileId);
  if (!file) throw new HttpError(404, "Not found");
  // Anything but a picture is downloaded, so that an HTML file never runs as this page.
  const disposition = `${isPicture(file) ? "inline" : "attachment"}; filename="${file.name}"`;
  response.writeHead(200, { "content-type": file.contentType, "content-disposition": disposition }).end(file.bytes);
}
