import { STATUS_CODES } from "node:http";
import { type RESTOptions, RequestMethod } from "discord.js";
import { Headers, request } from "undici";
import * as z from "zod";

/** `withFilesInBody` has written any form out as bytes already. */
const plainRequest = z.object({
  method: z.enum(RequestMethod),
  headers: z.record(z.string(), z.string()),
  body: z.union([z.string(), z.instanceof(Buffer)]).nullish(),
});

/**
 * Sends discord.js's requests as its own sender does, but for one thing: that gives each response a getter, which V8
 * keeps with its old objects, and so every request and its pictures stay in memory until a full collection.
 */
export const makeRequest: RESTOptions["makeRequest"] = async (url, options) => {
  const response = await request(url, { signal: options.signal, ...plainRequest.parse(options) });
  const status = response.statusCode;
  return {
    status,
    statusText: STATUS_CODES[status] ?? "",
    ok: status >= 200 && status < 300,
    headers: new Headers(Object.entries(response.headers).map(([name, value]) => [name, String(value)])),
    body: response.body,
    bodyUsed: false,
    arrayBuffer: () => response.body.arrayBuffer(),
    json: () => response.body.json(),
    text: () => response.body.text(),
  };
};
