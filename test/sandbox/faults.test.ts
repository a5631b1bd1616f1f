import { once } from "node:events";
import { GatewayIntentBits, REST, Routes } from "discord.js";
import { expect, test, vi } from "vitest";
import { button, codeOf, contents, logIn, newClient, row, stage } from "./stage.ts";

test("a wrong token and a privileged intent are refused", async () => {
  const { discord } = await stage();
  expect(await codeOf(newClient(discord).login("wrong"))).toBe("TokenInvalid");
  const greedy = newClient(discord, { intents: GatewayIntentBits.MessageContent });
  await expect(greedy.login(discord.token)).rejects.toThrow("disallowed intents");
});

test.each([429, 502, "reset"])("discord.js repeats a request answered with %s", async (answer) => {
  const { discord, channel, botChannel } = await stage();
  const fault = discord.faults.add({ method: "POST", path: `/channels/${channel.id}/`, answer, times: 2 });
  await botChannel.send("board");
  expect([fault.hits, contents(channel.history)]).toEqual([2, ["board"]]);
});

test("an answer lost after the effect doubles a message, unless its nonce is enforced", async () => {
  const { discord, channel, botChannel } = await stage();
  discord.faults.add({ answer: "reset", afterEffect: true });
  await botChannel.send("twice");
  discord.faults.add({ answer: 500, afterEffect: true });
  await botChannel.send({ content: "once", nonce: "n", enforceNonce: true });
  expect(contents(channel.history)).toEqual(["twice", "twice", "once"]);
});

test("a hung request is never answered, while others are", async () => {
  const { discord, channel, anna, client, botChannel } = await stage();
  const fault = discord.faults.add({ path: /messages$/, answer: "hang" });
  const settled = vi.fn();
  botChannel.send("hung").then(settled, () => {});
  await discord.until(() => fault.hits);
  await client.users.send(anna.id, "hand");
  expect([settled.mock.calls, channel.history]).toEqual([[], []]);
});

test("a fault gives any error code to the requests it matches, until removed", async () => {
  const { discord, botChannel } = await stage();
  const when = ({ body }) => body.content === "rude";
  const fault = discord.faults.add({ when, answer: { code: 200000 }, times: Infinity });
  const results = [];
  for (const content of ["rude", "kind", "rude"]) results.push(await codeOf(botChannel.send(content)));
  fault.remove();
  results.push(await codeOf(botChannel.send("rude")));
  expect(results).toEqual([200000, "accepted", 200000, "accepted"]);
  expect([discord.refusals.length, discord.malformed]).toEqual([2, []]);
});

test("the 51st request of a second gets a global 429, and interaction answers are exempt", async () => {
  const { discord, ping } = await stage();
  const { interaction } = await ping();
  const rest = new REST({ api: discord.apiUrl, globalRequestsPerSecond: Infinity, rejectOnRateLimit: () => true });
  rest.setToken(discord.token);
  const before = discord.stats.limitedRequests;

  vi.useFakeTimers({ toFake: ["Date"] });
  try {
    discord.faults.rateLimit = true;
    for (let count = 0; count < 50; count++) await rest.get(Routes.user());
    await expect(rest.get(Routes.user())).rejects.toMatchObject({ global: true, scope: "global" });
    await interaction.reply("still answered");
  } finally {
    vi.useRealTimers();
  }
  expect(discord.stats).toMatchObject({ limitedRequests: before + 51, throttledRequests: 1, exemptRequests: 1 });
});

test("after a dropped gateway the bot resumes, and gets what it missed", async () => {
  const { discord, channel, anna, client, ping } = await stage();
  const seen = [];
  client.on("interactionCreate", ({ commandName }) => seen.push(commandName));
  await ping();

  discord.dropGateway({ hold: true, repeat: 1 });
  anna.command(channel, "game new");
  expect(discord.botConnected).toBe(false);
  await once(client, "shardReconnecting");
  discord.restoreGateway();
  await once(client, "shardResume");
  await vi.waitUntil(() => seen.length === 3, 20_000);
  expect(seen).toEqual(["ping", "ping", "game"]);
  expect(discord.stats).toMatchObject({ logins: 1, resumes: 1 });
});

test("when the session is lost too, the bot logs in afresh", async () => {
  const { discord, client } = await stage();
  discord.dropGateway({ resumable: false });
  await once(client, "shardReady");
  expect(discord.stats).toMatchObject({ logins: 2, resumes: 0 });
});

test("a restarted bot gets presses on its old buttons", async () => {
  const { discord, anna, client, post } = await stage();
  const board = await post({ components: [row(button("draw"))] });
  await client.destroy();
  await discord.until(() => !discord.botConnected);

  const restarted = await logIn(discord);
  restarted.on("interactionCreate", (interaction) => interaction.update("drawn"));
  expect((await anna.press(board, "draw")).message.content).toBe("drawn");
});

test("an archived thread refuses edits until a message reopens it, and a locked one stays shut", async () => {
  const { channel, anna, botChannel } = await stage();
  const botThread = await botChannel.threads.create({ name: "table" });
  const board = await botThread.send("board");
  const [thread] = channel.threads;

  thread.archive();
  expect(await codeOf(board.edit("x"))).toBe(50083);
  await botThread.send("wake up");
  expect(await codeOf(board.edit("x"))).toBe("accepted");
  thread.lock();
  expect(await codeOf(botThread.send("wake up"))).toBe(160005);
  await expect(anna.command(thread, "ping")).rejects.toThrow("locked");
});

test("lost permissions stop channel requests, but not interaction answers", async () => {
  const { guild, channel, botChannel, ping } = await stage();
  guild.denyBot("AttachFiles");
  expect(await codeOf(botChannel.send({ files: [Buffer.from("x")] }))).toBe(50013);
  channel.denyBot("SendMessages");
  expect(await codeOf(botChannel.send("x"))).toBe(50013);
  channel.denyBot("ViewChannel");
  expect(await codeOf(botChannel.send("x"))).toBe(50001);

  const { interaction } = await ping();
  for (const permissions of [interaction.appPermissions, botChannel.permissionsFor(interaction.client.user)]) {
    expect(permissions.missing(["SendMessages", "AttachFiles", "EmbedLinks"])).toHaveLength(2);
  }
  await interaction.reply("answered");
  channel.allowBot("ViewChannel", "SendMessages");
  await botChannel.send("back");
  expect(contents(channel.history)).toEqual(["answered", "back"]);
});

test("the bot is told of a deleted channel and of its removal from a guild", async () => {
  const { guild, channel, anna, client, botChannel } = await stage();
  const other = guild.addChannel("other");
  channel.delete();
  expect((await once(client, "channelDelete"))[0].id).toBe(channel.id);
  expect(await codeOf(botChannel.send("x"))).toBe(10003);

  guild.removeBot();
  expect((await once(client, "guildDelete"))[0].id).toBe(guild.id);
  expect(await codeOf(client.rest.post(Routes.channelMessages(other.id), { body: { content: "x" } }))).toBe(50001);
  await expect(anna.command(other, "ping")).rejects.toThrow("not offered");
});
