import { once } from "node:events";
import { Client, GatewayIntentBits, Partials, Routes } from "discord.js";
import { onTestFinished } from "vitest";
import { startLoopback } from "../../src/sandbox/loopback.ts";
import { startSandbox } from "../../src/sandbox/sandbox.ts";
import { openApiChecker } from "../support/openapi.ts";

export const option = (type, name, more = {}) => ({ type, name, description: name, ...more });

export const COMMANDS = [
  { name: "ping", description: "Ping" },
  { name: "admin", description: "Admin", default_member_permissions: "32", contexts: [0] },
  {
    name: "game",
    description: "Tables",
    name_localizations: { hu: "játék" },
    options: [
      option(1, "new", {
        name_localizations: { hu: "új" },
        description: "Open a table",
        description_localizations: { hu: "Asztalt nyit" },
        options: [
          option(3, "kind", {
            name_localizations: { hu: "fajta" },
            choices: [{ name: "Friendly", name_localizations: { hu: "Barátságos" }, value: "friendly" }],
          }),
          option(4, "seats", { min_value: 2, max_value: 8 }),
          option(5, "teams"),
          option(6, "judge"),
          option(8, "role"),
          option(11, "file"),
        ],
      }),
      option(2, "card", {
        options: [option(1, "show", { options: [option(3, "name", { required: true, autocomplete: true })] })],
      }),
    ],
  },
];

export const button = (id, more = {}) => ({ type: 2, style: 1, label: id, custom_id: id, ...more });
export const row = (...components) => ({ type: 1, components });
export const menu = (id, values, more = {}) => ({
  type: 3,
  custom_id: id,
  options: values.map((value) => ({ label: value, value })),
  ...more,
});

export const form = (...components) => ({ custom_id: "form", title: "Form", components });
export const field = (type, id, more = {}) => ({ type: 18, label: id, component: { type, custom_id: id, ...more } });
/** A star after a value makes it a default. */
export const choices = (...values) =>
  values.map((it) => ({ label: it.replace("*", ""), value: it.replace("*", ""), default: it.endsWith("*") }));

export function newClient(discord, { rest, ...options } = {}) {
  const client = new Client({
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.DirectMessages],
    partials: [Partials.Channel],
    rest: { api: discord.apiUrl, ...rest },
    ...options,
  });
  onTestFinished(() => client.destroy());
  return client;
}

export async function logIn(discord, options = {}) {
  const client = newClient(discord, options);
  await Promise.all([once(client, "clientReady"), client.login(discord.token)]);
  await client.rest.put(Routes.applicationCommands(client.application.id), { body: COMMANDS });
  return client;
}

/** A server with two people, and a real discord.js client that each test steers by itself. */
export async function stage({ client: clientOptions, ...options } = {}) {
  const discord = await startLoopback({ deadlineMs: 60_000, onRequest: openApiChecker(), ...options });
  onTestFinished(() => discord.close());
  const guild = discord.addGuild("Lanawin");
  const channel = guild.addChannel("asztal");
  const anna = guild.addMember("Anna");
  const bela = guild.addMember("Béla");
  const client = await logIn(discord, clientOptions);

  /** Gives the bot's side of a person's action, and a promise of what the person gets back. */
  async function receive(action) {
    const arrived = once(client, "interactionCreate");
    const answer = action();
    const [interaction] = await Promise.race([arrived, answer.then(() => arrived)]);
    return { interaction, answer };
  }

  const botChannel = client.channels.cache.get(channel.id);
  const ping = () => receive(() => anna.command(channel, "ping"));
  async function post(payload) {
    return channel.messages.get((await botChannel.send(payload)).id);
  }
  return { discord, guild, channel, anna, bela, client, botChannel, receive, ping, post };
}

export const contents = (messages) => messages.map(({ content }) => content);

export const codeOf = (request) =>
  request.then(
    () => "accepted",
    (error) => error.code ?? error.status,
  );

/** The sandbox with its page, and a client logged in to it. */
export async function openSandbox(options = {}) {
  const sandbox = await startSandbox({ port: 0, hint: "game new", deadlineMs: 60_000, ...options });
  onTestFinished(() => sandbox.close());
  const { people, channels } = sandbox.discord.world;
  const [anna, bela] = people.values();
  const [channel] = channels.values();
  return { ...sandbox, channel, anna, bela, client: await logIn(sandbox.discord) };
}
