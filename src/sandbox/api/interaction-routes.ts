import { parseBody, refusal } from "../errors.ts";
import { Callback, callbackBody } from "../schemas/callback.ts";
import type { Interaction } from "../world/interaction.ts";
import { messageJson } from "../world/wire.ts";
import type { World } from "../world/world.ts";
import type { ApiRequest } from "./request.ts";
import { contentOf, param, type Routes } from "./request.ts";

const WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}";

function interactionOf(world: World, request: ApiRequest): Interaction {
  if (param(request, "webhook_id") !== world.bot.id) throw refusal(10015);
  const interaction = world.interactions.get(param(request, "webhook_token"));
  if (!interaction) throw refusal(50027);
  return interaction;
}

export const interactionRoutes: Routes = {
  "POST /interactions/{interaction_id}/{interaction_token}/callback": (world, request) => {
    const interaction = world.interactions.get(param(request, "interaction_token"));
    if (interaction?.id !== param(request, "interaction_id")) throw refusal(10062);
    const body = parseBody(callbackBody, request.body);
    const message = interaction.respond(body, request.files);
    if (request.query.get("with_response") !== "true") return null;

    const showsMessage = message && body.type !== Callback.deferUpdate;
    return {
      interaction: {
        id: interaction.id,
        type: interaction.type,
        response_message_id: message?.id,
        response_message_loading: message?.loading,
        response_message_ephemeral: message ? message.onlyFor !== null : undefined,
      },
      resource: { type: body.type, ...(showsMessage && { message: messageJson(world, message) }) },
    };
  },

  [`POST ${WEBHOOK}`]: (world, request) =>
    messageJson(world, interactionOf(world, request).followUp(contentOf(request))),

  [`GET ${WEBHOOK}/messages/{message_id}`]: (world, request) =>
    messageJson(world, interactionOf(world, request).find(param(request, "message_id"))),

  [`PATCH ${WEBHOOK}/messages/{message_id}`]: (world, request) =>
    messageJson(world, interactionOf(world, request).edit(param(request, "message_id"), contentOf(request))),

  [`DELETE ${WEBHOOK}/messages/{message_id}`]: (world, request) => {
    interactionOf(world, request).delete(param(request, "message_id"));
    return null;
  },
};
