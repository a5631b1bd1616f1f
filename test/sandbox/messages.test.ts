import { once } from "node:events";
import { ChannelType, GatewayIntentBits, MessageFlags, Routes } from "discord.js";
import { expect, test } from "vitest";
import { codeOf, contents, stage } from "./stage.ts";

const file = (name, text = name) => ({ name, attachment: Buffer.from(text) });
const names = (message) => message.attachments.map(({ name }) => name);

test("a DM reaches one person, and closed DMs refuse it", async () => {
  const { guild, anna, bela, client } = await stage();
  await client.users.send(anna.id, "hand");
  expect([contents(anna.sees(anna.dm)), bela.sees(anna.dm), bela.received]).toEqual([["hand"], [], []]);

  anna.dmsClosed = true;
  expect(await codeOf(client.users.send(anna.id, "hand"))).toBe(50007);
  guild.removeMember(bela);
  expect(await codeOf(client.users.send(bela.id, "hand"))).toBe(50278);
});

test("the bot hears a plain DM, and not the channel's chat", async () => {
  const { channel, anna, client } = await stage();
  const heard = once(client, "messageCreate");
  await anna.say(channel, "chat");
  await anna.say(anna.dm, "deck order");
  const [message] = await heard;
  expect([message.content, message.author.id]).toEqual(["deck order", anna.id]);
  await message.reply("receipt");
  expect(anna.sees(anna.dm).at(-1)).toMatchObject({ content: "receipt", replyTo: message.id });
});

test.each([
  [GatewayIntentBits.GuildMessages, ""],
  [GatewayIntentBits.GuildMessages | GatewayIntentBits.MessageContent, "chat"],
])("with intents %i the bot reads chat as '%s'", async (intents, content) => {
  const options = { privilegedIntents: true, client: { intents: GatewayIntentBits.Guilds | intents } };
  const { channel, anna, client } = await stage(options);
  const [[message]] = await Promise.all([once(client, "messageCreate"), anna.say(channel, "chat")]);
  expect(message.content).toBe(content);
});

test("allowed_mentions decides who is pinged, and an edit forgets it", async () => {
  const { guild, channel, anna, bela, botChannel, post } = await stage();
  const role = guild.addRole("Mesélő");
  const referee = guild.addMember("Referee", { roles: [role] });
  const content = `<@${anna.id}> <@${bela.id}> <@&${role.id}> @everyone`;
  const pinged = async (more) => (await post({ content, ...more })).pings;

  expect((await post("@everyone")).pings).toEqual([anna.id, bela.id, referee.id]);
  expect(await pinged({ allowedMentions: { users: [bela.id] } })).toEqual([bela.id]);
  expect(await pinged({ allowedMentions: { parse: ["roles"] } })).toEqual([referee.id]);
  expect(await pinged({ allowedMentions: { users: [anna.id], roles: [role.id] } })).toEqual([anna.id, referee.id]);
  expect(await pinged({ allowedMentions: { roles: [guild.addRole("Vendég").id] } })).toEqual([]);
  expect(await pinged({ flags: MessageFlags.SuppressNotifications })).toEqual([]);

  const quiet = await post({ content, allowedMentions: { parse: [] } });
  expect(quiet.mentions).toEqual({ users: [], roles: [], everyone: false });
  await botChannel.messages.edit(quiet.id, content);
  expect(channel.history.at(-1)).toMatchObject({ pings: [], mentions: { users: [anna.id, bela.id], everyone: true } });
});

test("an enforced nonce drops a repeat for a few minutes", async () => {
  const { discord, channel, post } = await stage();
  const first = await post({ content: "first", nonce: "n", enforceNonce: true });
  expect((await post({ content: "repeat", nonce: "n", enforceNonce: true })).id).toBe(first.id);
  await post({ content: "not enforced", nonce: "n" });
  discord.skipTime(10 * 60_000);
  await post({ content: "later", nonce: "n", enforceNonce: true });
  expect(contents(channel.history)).toEqual(["first", "not enforced", "later"]);
});

test("an edit keeps the files it lists, or all when it lists none", async () => {
  const { channel, anna, botChannel } = await stage();
  const sent = await botChannel.send({ files: [file("a.txt", "árvíz"), file("b.txt")] });
  const [a, b] = sent.attachments.values();
  expect(await (await fetch(a.url)).text()).toBe("árvíz");

  await sent.edit("words only");
  expect(names(channel.history[0])).toEqual(["a.txt", "b.txt"]);
  await sent.edit({ attachments: [{ id: b.id }], files: [file("c.txt")] });
  expect(names(channel.history[0])).toEqual(["b.txt", "c.txt"]);
  expect([(await fetch(a.url)).status, (await fetch(b.url)).status]).toEqual([404, 200]);
  await sent.edit({ files: [file("d.txt")] });
  expect(names(channel.history[0])).toEqual(["d.txt"]);
  expect(String(anna.received[0].message.attachments[0].bytes)).toBe("árvíz");
});

test("an embed shows an uploaded picture, and must not name a missing one", async () => {
  const { botChannel } = await stage();
  const embeds = [{ image: { url: "attachment://hand.png" } }];
  const sent = await botChannel.send({ embeds, files: [file("hand.png", "pixels")] });
  expect(await (await fetch(sent.embeds[0].image.url)).text()).toBe("pixels");
  expect(sent.attachments.size).toBe(0);
  expect(await codeOf(botChannel.send({ embeds }))).toBe(50035);
  expect(await codeOf(sent.edit({ attachments: [] }))).toBe(50035);
});

test("the bot edits and deletes only its own messages", async () => {
  const { channel, anna, botChannel } = await stage();
  const theirs = await anna.say(channel, "mine");
  expect(await codeOf(botChannel.messages.edit(theirs.id, "x"))).toBe(50005);
  expect(await codeOf(botChannel.messages.delete(theirs.id))).toBe(50013);
  const own = await botChannel.send("board");
  await own.delete();
  expect(await codeOf(own.edit("x"))).toBe(10008);
  expect(contents(channel.history)).toEqual(["mine"]);
});

test("a thread starts with or without a message, and takes commands", async () => {
  const { channel, anna, client, botChannel, receive } = await stage();
  const starter = await botChannel.send("table");
  await starter.startThread({ name: "first" });
  await botChannel.threads.create({ name: "second", type: ChannelType.PublicThread });
  const [first, second] = channel.threads;
  expect(first.id).toBe(starter.id);
  expect(channel.history.map(({ threadId }) => threadId)).toEqual([first.id, second.id]);

  const start = (route) => codeOf(client.rest.post(route, { body: { name: "again", type: 11 } }));
  expect(await start(Routes.threads(channel.id, starter.id))).toBe(160004);
  expect(await start(Routes.threads(first.id))).toBe(50024);

  const { interaction } = await receive(() => anna.command(second, "ping"));
  expect([interaction.channel.isThread(), interaction.channel.parentId]).toEqual([true, channel.id]);
});

test("without history, old messages and file bytes are let go", async () => {
  const { channel, anna, post } = await stage({ keepHistory: false });
  for (let count = 1; count <= 25; count++) await anna.say(channel, `${count}`);
  const last = await post({ files: [file("a.txt")] });
  expect([channel.history.length, channel.history[0].content, anna.received]).toEqual([20, "7", []]);
  expect([last.attachments[0].size, last.attachments[0].bytes.length]).toEqual([5, 0]);
});
