import { REST, Routes } from "discord.js";
import { afterAll, expect, test } from "vitest";
import { startLoopback } from "../../src/sandbox/loopback.ts";
import { openApiChecker } from "../support/openapi.ts";
import { button, codeOf, menu, option, row } from "./stage.ts";

const discord = await startLoopback();
const channel = discord.addGuild("Lanawin").addChannel("asztal");
const rest = new REST({ api: discord.apiUrl, globalRequestsPerSecond: Infinity }).setToken(discord.token);
afterAll(() => discord.close());

const x = (length) => "x".repeat(length);
const many = (count, make) => Array.from({ length: count }, (_, index) => make(`n${index}`));
const send = (body, files) => codeOf(rest.post(Routes.channelMessages(channel.id), { body, files }));
const register = (body) => codeOf(rest.put(Routes.applicationCommands(discord.bot.id), { body }));
const inRow = (...components) => ({ components: [row(...components)] });
const command = (name, more = {}) => ({ name, description: "d", ...more });
const withOptions = (...options) => [command("c", { options })];

test.each([
  ["content", 2000, (n) => ({ content: x(n) })],
  ["embeds", 10, (n) => ({ embeds: many(n, (title) => ({ title })) })],
  ["an embed's description", 4096, (n) => ({ embeds: [{ description: x(n) }] })],
  ["all embeds' text", 6000, (n) => ({ embeds: [{ description: x(3000) }, { description: x(n - 3000) }] })],
  ["fields", 25, (n) => ({ embeds: [{ fields: many(n, (name) => ({ name, value: "v" })) }] })],
  ["a field", 1024, (n) => ({ embeds: [{ fields: [{ name: "n", value: x(n) }] }] })],
  ["rows", 5, (n) => ({ components: many(n, (id) => row(button(id))) })],
  ["buttons in a row", 5, (n) => inRow(...many(n, button))],
  ["a custom id", 100, (n) => inRow(button(x(n), { label: "l" }))],
  ["a label", 80, (n) => inRow(button("b", { label: x(n) }))],
  ["a menu", 25, (n) => inRow(menu("m", many(n, String)))],
  ["a nonce", 25, (n) => ({ content: "c", nonce: x(n) })],
])("the limit of %s is %i", async (_, limit, body) => {
  expect([await send(body(limit)), await send(body(limit + 1))]).toEqual(["accepted", 50035]);
});

test.each([
  ["a repeated custom id", { components: [row(button("a")), row(button("a"))] }],
  ["a button beside a menu", inRow(button("a"), menu("m", ["v"]))],
  ["an empty row", inRow()],
  ["a link button with a custom id", inRow(button("a", { style: 5, url: "https://example.org" }))],
  ["a button with no face", inRow(button("a", { label: undefined }))],
  ["a repeated menu value", inRow(menu("m", ["v", "v"]))],
  ["more picks than options", inRow(menu("m", ["v"], { max_values: 2 }))],
  ["an empty embed", { embeds: [{ color: 1 }] }],
  ["parse beside a list", { content: "c", allowed_mentions: { parse: ["users"], users: ["1"] } }],
])("a message with %s is refused and listed", async (_, body) => {
  const before = discord.malformed.length;
  expect(await send(body)).toBe(50035);
  expect(discord.malformed).toHaveLength(before + 1);
});

test("a button's emoji is one real emoji", async () => {
  const withEmoji = (name) => send(inRow(button("a", { emoji: { name } })));
  for (const name of ["🎲", "⚔️", "4️⃣", "🇭🇺", "🧙‍♂️", "👍🏽"]) expect(await withEmoji(name)).toBe("accepted");
  for (const name of ["4", "→", "✓", "🎲🎲", ":dice:"]) expect(await withEmoji(name)).toBe(50035);
});

test("an empty message, too many files and too large a file are refused", async () => {
  const files = (count, size) => many(count, (name) => ({ name, data: Buffer.alloc(size) }));
  expect(await send({ content: " " })).toBe(50006);
  expect([await send({}, files(10, 1)), await send({}, files(11, 1))]).toEqual(["accepted", 50035]);
  expect(await send({}, files(1, 10 * 1024 * 1024 + 1))).toBe(40005);
});

test("accented and localized commands are accepted", async () => {
  expect(await register([command("húz", { name_localizations: { "en-US": "draw" } })])).toBe("accepted");
  expect([...discord.commands.keys()]).toEqual(["húz"]);
});

test.each([
  ["an upper-case name", [command("Draw")]],
  ["a decomposed accent", [command("húz".normalize("NFD"))]],
  ["a space in a localized name", [command("c", { name_localizations: { hu: "új játék" } })]],
  ["an unknown locale", [command("c", { name_localizations: { en: "c" } })]],
  ["a long localized description", [command("c", { description_localizations: { hu: x(101) } })]],
  ["two of one localized name", [command("a", { name_localizations: { hu: "b" } }), command("b")]],
  ["101 commands", many(101, command)],
  ["26 options", withOptions(...many(26, (name) => option(3, name)))],
  ["a required option last", withOptions(option(3, "a"), option(3, "b", { required: true }))],
  ["a value beside a subcommand", withOptions(option(1, "a"), option(3, "b"))],
  [
    "choices with autocomplete",
    withOptions(option(3, "a", { autocomplete: true, choices: [{ name: "n", value: "v" }] })),
  ],
  ["a choice of the wrong type", withOptions(option(4, "a", { choices: [{ name: "n", value: "v" }] }))],
  [
    "over 8000 characters",
    withOptions(...many(4, (id) => option(3, id, { choices: many(25, (value) => ({ name: x(100), value })) }))),
  ],
])("commands with %s are refused", async (_, body) => {
  expect(await register(body)).toBe(50035);
});

test.skipIf(!process.env.DISCORD_OPENAPI)("the OpenAPI check refuses what only the description knows", async () => {
  const body = { content: "c", tts: "yes" };
  expect(await send(body)).toBe("accepted");
  const stop = discord.onRequest(openApiChecker());
  expect(await send(body)).toBe(50035);
  stop();
  expect(discord.malformed.at(-1).message).toContain("tts");
});
