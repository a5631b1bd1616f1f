import { randomUUID } from "node:crypto";
import type { InternalRequest } from "discord.js";

/**
 * Writes a request's files and JSON as one multipart body. discord.js would send them through `Blob`s and web streams,
 * which only a full collection frees: with a picture at every move, tens of megabytes of them pile up.
 */
export function withFilesInBody({ files = [], ...request }: InternalRequest): InternalRequest {
  if (files.length === 0) return request;
  const boundary = randomUUID();
  const part = (disposition: string, type: string, data: Uint8Array): Uint8Array[] => [
    Buffer.from(`--${boundary}\r\nContent-Disposition: form-data; ${disposition}\r\nContent-Type: ${type}\r\n\r\n`),
    data,
    Buffer.from("\r\n"),
  ];
  const body = Buffer.concat([
    ...part('name="payload_json"', "application/json", Buffer.from(JSON.stringify(request.body ?? {}))),
    ...files.flatMap(({ name, data }, index) =>
      part(
        `name="files[${index}]"; filename="${name.replace(/["\r\n]/g, encodeURIComponent)}"`,
        name.endsWith(".png") ? "image/png" : "application/octet-stream",
        data instanceof Uint8Array ? data : Buffer.from(String(data)),
      ),
    ),
    Buffer.from(`--${boundary}--\r\n`),
  ]);
  const headers = { ...request.headers, "Content-Type": `multipart/form-data; boundary=${boundary}` };
  return { passThroughBody: true, ...request, body, headers };
}
