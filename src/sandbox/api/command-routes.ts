import { parseBody, refusal } from "../errors.ts";
import { type Command, commandList } from "../schemas/commands.ts";
import { newId } from "../world/platform.ts";
import type { World } from "../world/world.ts";
import type { ApiRequest } from "./request.ts";
import { param, type Routes } from "./route.ts";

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
  return JSON.parse(JSON.stringify(listed, (key, value) => (isLeftOut(key, value) ? undefined : value)));
}

export const commandRoutes: Routes = {
  "GET /applications/{application_id}/commands": (world, request) => {
    requireOwnApplication(world, request);
    return listCommands(world, request.query.get("with_localizations") === "true");
  },

  "PUT /applications/{application_id}/commands": (world, request) => {
    requireOwnApplication(world, request);
    const commands = parseBody(commandList, request.body).map(
      (command): Command => ({ ...command, id: world.commands.get(command.name)?.id ?? newId() }),
    );
    world.commands = new Map(commands.map((command) => [command.name, command]));
    world.emit("change", { kind: "commands" });
    return listCommands(world, true);
  },
};
