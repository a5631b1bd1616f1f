import { once } from "node:events";
import { request } from "node:http";
import { createInterface } from "node:readline";
import { MessageFlags } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { startSandbox } from "../../src/sandbox/sandbox.ts";
import { openSandbox } from "./stage.ts";

// fetch would not send a Host or a Sec-Fetch-Site of the test's choosing.
async function ask(base, path, { body, ...options } = {}) {
  const outgoing = request(new URL(path, base), { agent: false, ...options }).end(body);
  onTestFinished(() => outgoing.destroy());
  const [response] = await once(outgoing, "response");
  return response.on("error", () => {});
}

const status = async (...parts) => (await ask(...parts)).statusCode;

async function viewOf(pageUrl, person) {
  const input = await ask(pageUrl, `/events?person=${person.id}&locale=hu`);
  const lines = createInterface({ input }).on("error", () => {});
  const [line] = await once(lines, "line");
  return line.replace("data: ", "");
}

function posting(person, action, headers = {}) {
  const body = JSON.stringify({ personId: person.id, locale: "hu", action });
  return { method: "POST", headers: { "content-type": "application/json", ...headers }, body };
}

test("other hosts and other origins can neither read nor act", async () => {
  const { pageUrl, apiUrl, channel, anna } = await openSandbox();
  const say = { kind: "say", channelId: channel.id, text: "hello" };
  const strangers = [{ host: "other.example" }, { origin: "http://other.example" }, { "sec-fetch-site": "same-site" }];
  for (const headers of strangers) {
    expect(await status(pageUrl, "/events?locale=hu", { headers })).toBe(403);
    expect(await status(pageUrl, "/act", posting(anna, say, headers))).toBe(403);
  }
  expect(await status(pageUrl, "/act", posting(anna, say, { "content-type": "text/plain" }))).toBe(415);
  expect(await status(pageUrl, "/", { headers: strangers[0] })).toBe(403);
  expect(await status(apiUrl, "/api/v10/users/@me", { headers: strangers[0] })).toBe(421);
  expect(channel.history).toEqual([]);

  expect(await status(pageUrl, "/act", posting(anna, say, { origin: new URL(pageUrl).origin }))).toBe(200);
  expect(channel.history).toHaveLength(1);
  const page = await ask(pageUrl, "/", { headers: { "sec-fetch-site": "cross-site" } });
  expect([page.statusCode, page.headers["content-security-policy"]]).toEqual([
    200,
    expect.stringContaining("default-src 'self'"),
  ]);
});

test("bad requests are refused", async () => {
  const { pageUrl, anna, bela } = await openSandbox();
  const closeDms = { kind: "closeDms", closed: true };
  expect(await status(pageUrl, "/act", { ...posting(anna, closeDms), body: "{" })).toBe(400);
  expect(await status(pageUrl, "/act", posting(anna, { kind: "fly" }))).toBe(400);
  expect(await status(pageUrl, "/act", posting({ id: "1" }, closeDms))).toBe(400);
  expect(await status(pageUrl, "/act", posting(anna, closeDms, { "content-length": 20_000_000 }))).toBe(413);
  expect(await status(pageUrl, "/main.ts")).toBe(404);

  const intrusion = posting(anna, { kind: "say", channelId: bela.dm.id, text: "hello" });
  expect(await (await fetch(`${pageUrl}act`, intrusion)).json()).toMatchObject({ kind: "refused" });
});

test("a person is sent only their own secrets, and only they can download them", async () => {
  const { pageUrl, client, channel, anna, bela } = await openSandbox();
  const files = [{ name: "report.html", attachment: Buffer.from("<p>report</p>") }];
  client.on("interactionCreate", (it) => it.reply({ content: "secret reply", files, flags: MessageFlags.Ephemeral }));
  await anna.command(channel, "ping");
  await client.users.send(anna.id, "secret DM");

  const own = await viewOf(pageUrl, anna);
  expect(own).toMatch(/secret reply.*secret DM/);
  expect(await viewOf(pageUrl, bela)).not.toMatch(/secret|report/);

  const { url } = JSON.parse(own).channels[0].messages[0].files[0];
  expect((await ask(pageUrl, url)).headers["content-disposition"]).toBe('attachment; filename="report.html"');
  expect(await status(pageUrl, url.replace(anna.id, bela.id))).toBe(404);
});

test("a new start has the same people and places, and new message ids", async () => {
  const run = async () => {
    const { discord, channel, anna } = await openSandbox();
    const { people, channels, guilds } = discord.world;
    const ids = [discord.bot.id, ...people.keys(), ...channels.keys(), ...guilds.keys(), ...channel.guild.roles.keys()];
    return { ids, messageId: BigInt((await anna.say(channel, "hello")).id) };
  };
  const [first, second] = [await run(), await run()];
  expect(second.ids).toEqual(first.ids);
  expect(second.messageId).toBeGreaterThan(first.messageId);
});

test("a port in use is reported", async () => {
  const { pageUrl } = await openSandbox();
  await expect(startSandbox({ port: Number(new URL(pageUrl).port) })).rejects.toMatchObject({ code: "EADDRINUSE" });
});
