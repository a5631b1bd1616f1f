import { STATUS_CODES } from "node:http";
import { setImmediate } from "node:timers/promises";
import { DefaultRestOptions } from "discord.js";
import { onTestFinished } from "vitest";

const standIns = new Map();
const overHttp = DefaultRestOptions.makeRequest;

/**
 * Hands discord.js's requests to this stand-in without HTTP in between, for as long as the test lasts. While it has a
 * fault set or is closed they go by its socket, so that every fault is a real one.
 */
export function answerDirectly(discord) {
  standIns.set(discord.world.origin, discord);
  onTestFinished(() => void standIns.delete(discord.world.origin));
}

DefaultRestOptions.makeRequest = async (url, init) => {
  const { origin, pathname, search } = new URL(url);
  const discord = standIns.get(origin);
  // Other work gets its turn while a request is on its way, and again while the answer is.
  if (discord) await setImmediate();
  if (!discord?.isListening || discord.faults.areSet || init.signal.aborted) return overHttp(url, init);

  const reply = await discord.rest.replyTo({
    method: init.method,
    target: pathname + search,
    authorization: init.headers.Authorization,
    content: init.body ?? "",
  });
  if (typeof reply === "string") {
    const message = `Set the fault "${reply}" before the request that it is to hit.`;
    // The bot catches the error, so it is the list that fails the test.
    discord.malformed.push({ method: init.method, path: pathname, code: 0, message });
    throw new Error(message);
  }
  const { status, json, headers } = reply;
  const text = JSON.stringify(json);
  await setImmediate();
  return {
    status,
    statusText: STATUS_CODES[status],
    ok: status < 300,
    headers: new Headers({
      date: new Date().toUTCString(),
      ...(json && { "content-type": "application/json" }),
      ...headers,
    }),
    json: async () => JSON.parse(text),
    arrayBuffer: async () => new ArrayBuffer(0),
  };
};
