import * as z from "zod";
import { parseBody, refusal } from "../errors.ts";
import { type Command, commandList } from "../schemas/commands.ts";
import { snowflake } from "../schemas/rules.ts";
import { channelJson } from "../world/channel.ts";
import { type Guild, guildJson } from "../world/guild.ts";
import { newId } from "../world/platform.ts";
import { applicationJson, botMemberJson, memberJson, userJson } from "../world/wire.ts";
import type { World } from "../world/world.ts";
import { type ApiRequest, param, type Routes } from "./request.ts";

/** The command that Discord adds to an application with Activities on. */
const LAUNCH = { id: "1000000000000000002", type: 4, name: "launch", description: "Launch an activity", handler: 2 };
const anyCommands = z.array(z.looseObject({ type: z.number().optional() }));

const dmBody = z.object({ recipient_id: snowflake });

export function gatewayUrl(world: World): string {
  return world.origin.replace("http", "ws");
}

function guildOf(world: World, request: ApiRequest): Guild {
  const guild = world.guilds.get(param(request, "guild_id"));
  if (!guild?.hasBot) throw refusal(10004);
  return guild;
}

function requireOwnApplication(world: World, request: ApiRequest): void {
  if (param(request, "application_id") !== world.bot.id) throw refusal(50001);
}

/** Discord does not give back what it was sent: it adds fields of its own, and leaves out those that say nothing. */
function listCommands(world: World, withLocalizations: boolean): object {
  const listed = [...world.commands.values()].map((command) => ({
    ...{ default_member_permissions: null, dm_permission: true, nsfw: false, integration_types: [0, 1] },
    ...command,
    application_id: world.bot.id,
    version: "1",
  }));
  const isLeftOut = (key: string, value: unknown): boolean =>
    (key === "required" && !value) ||
    (key === "options" && Array.isArray(value) && value.length === 0) ||
    (key.endsWith("_localizations") && !withLocalizations);
  const launch = { ...LAUNCH, application_id: world.bot.id };
  return JSON.parse(
    JSON.stringify(world.hasActivities ? [launch, ...listed] : listed, (key, value) =>
      isLeftOut(key, value) ? undefined : value,
    ),
  );
}

export const applicationRoutes: Routes = {
  "GET /gateway/bot": (world) => ({
    url: gatewayUrl(world),
    shards: 1,
    session_start_limit: { total: 1000, remaining: 1000 - world.stats.logins, reset_after: 0, max_concurrency: 1 },
  }),
  "GET /applications/@me": applicationJson,
  "GET /oauth2/applications/@me": applicationJson,

  "GET /applications/{application_id}/commands": (world, request) => {
    requireOwnApplication(world, request);
    return listCommands(world, request.query.get("with_localizations") === "true");
  },

  "PUT /applications/{application_id}/commands": (world, request) => {
    requireOwnApplication(world, request);
    const sent = parseBody(anyCommands, request.body);
    const own = world.hasActivities ? sent.filter(({ type }) => type !== LAUNCH.type) : sent;
    if (world.hasActivities && own.length === sent.length) throw refusal(50240);
    const commands = parseBody(commandList, own).map(
      (command): Command => ({ ...command, id: world.commands.get(command.name)?.id ?? newId() }),
    );
    world.commands = new Map(commands.map((command) => [command.name, command]));
    world.emit("change", { kind: "commands" });
    return listCommands(world, true);
  },

  "GET /users/@me": (world) => userJson(world.bot),
  "GET /users/@me/guilds": (world) =>
    [...world.guilds.values()]
      .filter(({ hasBot }) => hasBot)
      .map(({ id, name, botRole }) => ({ id, name, icon: null, features: [], permissions: `${botRole.permissions}` })),
  "GET /users/{user_id}": (world, request) => {
    const id = param(request, "user_id");
    const user = id === world.bot.id ? world.bot : world.people.get(id);
    if (!user) throw refusal(10013);
    return userJson(user);
  },
  // Opening a DM channel succeeds even when the person's DMs are closed: only sending is refused.
  "POST /users/@me/channels": (world, request) => {
    const person = world.people.get(parseBody(dmBody, request.body).recipient_id);
    if (!person) throw refusal(10013);
    return channelJson(world, person.dm);
  },

  "GET /guilds/{guild_id}": (world, request) => guildJson(world, guildOf(world, request)),
  "GET /guilds/{guild_id}/members/{user_id}": (world, request) => {
    const guild = guildOf(world, request);
    const id = param(request, "user_id");
    if (id === world.bot.id) return botMemberJson(world, guild);
    const member = guild.members.get(id);
    if (!member) throw refusal(10007);
    return memberJson(guild, member);
  },
};
