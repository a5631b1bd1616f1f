import { MessageFlags, Routes } from "discord.js";
import { expect, test } from "vitest";
import { button, codeOf, contents, menu, row, stage } from "./stage.ts";

const secretly = (content, more = {}) => ({ content, flags: MessageFlags.Ephemeral, ...more });
const input = (id, more = {}) => ({ type: 4, custom_id: id, style: 2, ...more });
const FORM = {
  custom_id: "form",
  title: "Deck",
  components: [
    row(input("order", { label: "Order", max_length: 10 })),
    { type: 18, label: "Ranks", component: input("ranks", { required: false }) },
  ],
};

const callBack = (client, { id, token }, body) =>
  codeOf(client.rest.post(Routes.interactionCallback(id, token), { body, auth: false }));

test("a command reaches the bot with every kind of option", async () => {
  const { guild, channel, anna, bela, receive, post } = await stage();
  const role = guild.addRole("Mesélő");
  const last = await post("earlier");
  const file = { name: "játék 1.txt", bytes: Buffer.from("húz") };
  const { interaction, answer } = await receive(() =>
    anna.command(channel, "game new", { kind: "friendly", seats: 3, teams: true, judge: bela, role, file }),
  );

  const { options } = interaction;
  expect([options.getSubcommand(), options.getString("kind"), options.getInteger("seats")]).toEqual([
    "new",
    "friendly",
    3,
  ]);
  expect(options.getBoolean("teams")).toBe(true);
  expect(options.getMember("judge").displayName).toBe("Béla");
  expect(options.getRole("role").name).toBe("Mesélő");
  expect(await (await fetch(options.getAttachment("file").url)).text()).toBe("húz");
  expect(interaction.locale).toBe("hu");
  expect(interaction.channel.lastMessageId).toBe(last.id);
  expect(interaction.appPermissions.has("SendMessages")).toBe(true);
  expect(interaction.memberPermissions.has("ManageGuild")).toBe(false);

  const { resource } = await interaction.reply({ content: "opened", withResponse: true });
  expect(await answer).toMatchObject({ kind: "message", message: { id: resource.message.id, content: "opened" } });
});

test("people can send only the commands that are registered and offered to them", async () => {
  const { guild, channel, anna, receive } = await stage();
  await expect(anna.command(channel, "nope")).rejects.toThrow("not registered");
  await expect(anna.command(channel, "game")).rejects.toThrow("not registered");
  await expect(anna.command(channel, "game card show")).rejects.toThrow("needs name");
  await expect(anna.command(channel, "game new", { pace: "slow" })).rejects.toThrow("no option pace");
  for (const values of [{ kind: "other" }, { seats: 9 }, { seats: "3" }, { judge: "Béla" }, { role: anna }]) {
    await expect(anna.command(channel, "game new", values)).rejects.toThrow("does not accept");
  }
  await expect(anna.command(channel, "admin")).rejects.toThrow("not offered");

  const role = guild.addRole("Mesélő");
  const boss = guild.addMember("Boss", { manageGuild: true, roles: [role] });
  await expect(boss.command(boss.dm, "admin")).rejects.toThrow("not offered");
  const { interaction } = await receive(() => boss.command(channel, "admin"));
  expect(interaction.memberPermissions.has("ManageGuild")).toBe(true);
  expect(interaction.member.roles.cache.has(role.id)).toBe(true);
});

test("a command works in DMs, and in a second guild", async () => {
  const { discord, anna, receive } = await stage();
  const inDm = await receive(() => anna.command(anna.dm, "ping"));
  expect([inDm.interaction.guildId, inDm.interaction.channel.isDMBased()]).toEqual([null, true]);
  await inDm.interaction.reply("pong");
  expect(contents(anna.sees(anna.dm))).toEqual(["pong"]);

  const other = discord.addGuild("Other");
  const hall = other.addChannel("hall");
  other.addMember(anna, { nickname: "Panni" });
  const { interaction } = await receive(() => anna.command(hall, "ping"));
  expect([interaction.guild.name, interaction.member.displayName]).toEqual(["Other", "Panni"]);
});

test("an ephemeral message is for one person, and is not in the channel's history", async () => {
  const { channel, anna, bela, botChannel, ping } = await stage();
  const { interaction, answer } = await ping();
  await interaction.reply(secretly("hand", { components: [row(button("play"))] }));
  await interaction.editReply("new hand");
  const { message } = await answer;

  expect(contents(anna.sees(channel))).toEqual(["new hand"]);
  expect(anna.received.map((shown) => [shown.kind, shown.message.content])).toEqual([
    ["message", "hand"],
    ["edit", "new hand"],
  ]);
  expect([bela.sees(channel), bela.received, channel.lastMessageId]).toEqual([[], [], null]);
  expect((await botChannel.messages.fetch()).size).toBe(0);
  expect(await codeOf(botChannel.messages.edit(message.id, "x"))).toBe(10008);
  await expect(bela.press(message, "play")).rejects.toThrow("cannot see");
});

test("after a public defer the first follow-up is public, whatever its flag says", async () => {
  const { channel, bela, ping } = await stage();
  const { interaction, answer } = await ping();
  await interaction.deferReply();
  expect(await answer).toMatchObject({ kind: "defer", message: { loading: true } });
  await interaction.followUp(secretly("leaked"));
  await interaction.followUp(secretly("kept"));
  expect(contents(bela.sees(channel))).toEqual(["leaked"]);
  expect(contents((await answer).messages())).toEqual(["leaked", "kept"]);
});

test("an unanswered interaction times out, and a late answer is refused", async () => {
  const { discord, ping } = await stage({ deadlineMs: 20 });
  const { interaction, answer } = await ping();
  expect((await answer).kind).toBe("timeout");
  expect(await codeOf(interaction.reply("late"))).toBe(10062);
  expect(discord.stats.missedDeadlines).toBe(1);
});

test("there is one first answer, and the token then lasts 15 minutes", async () => {
  const { discord, channel, client, botChannel, ping } = await stage();
  const { interaction } = await ping();
  expect(await codeOf(interaction.webhook.send("too early"))).toBe(10015);
  await interaction.reply("first");
  expect(await callBack(client, interaction, { type: 4, data: { content: "second" } })).toBe(40060);

  discord.skipTime(10 * 60_000);
  const extra = await interaction.followUp("extra");
  await interaction.deleteReply(extra.id);
  const original = await interaction.fetchReply();
  discord.skipTime(5 * 60_000);
  expect(await codeOf(interaction.editReply("late"))).toBe(50027);
  await botChannel.messages.edit(original.id, "by the channel");
  expect(contents(channel.history)).toEqual(["by the channel"]);
});

test("a press needs a live control, unless it comes from a stale copy", async () => {
  const { channel, anna, receive, post } = await stage();
  const board = await post({ components: [row(button("draw"), button("pass", { disabled: true }))] });
  await expect(anna.press(board, "pass")).rejects.toThrow("disabled");

  const first = await receive(() => anna.press(board, "draw"));
  await first.interaction.update({ content: "drawn", components: [] });
  expect(await first.answer).toMatchObject({ kind: "update", message: { id: board.id, content: "drawn" } });
  await expect(anna.press(board, "draw")).rejects.toThrow("no control");

  const second = await receive(() => anna.press(board, "draw", { stale: true }));
  await second.interaction.deferUpdate();
  await second.interaction.editReply("again");
  expect(contents(channel.history)).toEqual(["again"]);
});

test("a menu takes only what it offers", async () => {
  const { anna, receive, post } = await stage();
  const message = await post({ components: [row(menu("cards", ["a", "b", "c"], { max_values: 2 }))] });
  await expect(anna.select(message, "cards", ["z"])).rejects.toThrow("does not offer");
  await expect(anna.select(message, "cards", ["a", "b", "c"])).rejects.toThrow("1 to 2");
  const { interaction } = await receive(() => anna.select(message, "cards", ["a", "c"]));
  expect(interaction.values).toEqual(["a", "c"]);
});

test("a form carries both kinds of field, and cannot be answered with a form", async () => {
  const { client, anna, bela, receive, ping } = await stage();
  const opening = await ping();
  await opening.interaction.showModal(FORM);
  const { modal } = await opening.answer;
  expect(anna.received).toMatchObject([{ kind: "modal", modal: { title: "Deck" } }]);
  await expect(anna.submit(modal, {})).rejects.toThrow("Order");
  await expect(anna.submit(modal, { order: "x".repeat(11) })).rejects.toThrow("Order");
  await expect(bela.submit(modal, { order: "1" })).rejects.toThrow("no such form");

  const { interaction } = await receive(() => anna.submit(modal, { order: "1\n2", ranks: "Lovag" }));
  expect(["order", "ranks"].map((id) => interaction.fields.getTextInputValue(id))).toEqual(["1\n2", "Lovag"]);
  expect(await callBack(client, interaction, { type: 9, data: FORM })).toBe(50035);
  expect(await callBack(client, interaction, { type: 7, data: { content: "no message to update" } })).toBe(50035);
});

test("a form that a button opened may update the button's message", async () => {
  const { channel, anna, receive, post } = await stage();
  const lobby = await post({ components: [row(button("join"))] });
  const opening = await receive(() => anna.press(lobby, "join"));
  await opening.interaction.showModal(FORM);
  const { modal } = await opening.answer;
  const { interaction } = await receive(() => anna.submit(modal, { order: "1" }));
  await interaction.update("joined");
  expect(contents(channel.history)).toEqual(["joined"]);
});

test("autocomplete is answered with at most 25 suggestions, and nothing else", async () => {
  const { client, channel, anna, receive } = await stage();
  const { interaction, answer } = await receive(() => anna.autocomplete(channel, "game card show", "name", "Va"));
  expect([interaction.options.getSubcommandGroup(), interaction.options.getFocused()]).toEqual(["card", "Va"]);
  const hunter = { name: "Vadász", value: "vadasz" };
  expect(await callBack(client, interaction, { type: 4, data: { content: "x" } })).toBe(50035);
  expect(await callBack(client, interaction, { type: 8, data: { choices: Array(26).fill(hunter) } })).toBe(50035);
  await interaction.respond([hunter]);
  expect(await answer).toEqual([hunter]);
});
