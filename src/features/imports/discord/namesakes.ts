import * as z from "zod";
import { confirmedStep } from "../../../discord/interactions/confirmation.ts";
import type { Request } from "../../../discord/interactions/request.ts";
import type { Button } from "../../../discord/messages/components.ts";
import { phrase } from "../../../lib/text/phrase.ts";
import { createCharacter, fullName, type Naming } from "../../registry/characters.ts";
import { introduce } from "../../registry/discord/introduction.ts";
import type { Character } from "../../registry/schema.ts";
import { unclaimedNamesakes } from "../claims.ts";
import { claimControls } from "../controls.ts";

const MAX_OFFERED = 4;

const claimButtons = ({ t }: Request, namesakes: readonly Character[]): Button[] =>
  namesakes.slice(0, MAX_OFFERED).map((character) => ({
    id: claimControls.makeClaim.id(character.id),
    label: t("claims.button.claim", { name: fullName(character) }),
    style: "main",
  }));

const create = (request: Request, naming: Naming): Promise<void> =>
  introduce(request, createCharacter(request.store, request.guildId, request.userId, naming));

/** For a name that is free, but differs from an unclaimed one only in having a number or none. */
const newDespiteNamesake = confirmedStep({
  name: "newDespiteNamesake",
  args: z.object({ name: z.string(), number: z.string().nullable() }),
  preview: (request, naming) => ({
    lines: [phrase("claims.namesake.similar", { name: fullName(naming) })],
    button: phrase("claims.button.makeNew"),
    otherwise: claimButtons(request, unclaimedNamesakes(request.store, request.guildId, naming)),
  }),
  carryOut: create,
});

export const namesakeRoutes = newDespiteNamesake.routes;

/** Makes a character, unless one of that name waits for its owner: then it offers the claim. */
export function createOrOfferClaim(request: Request, naming: Naming): Promise<void> {
  const namesakes = unclaimedNamesakes(request.store, request.guildId, naming);
  const same = namesakes.find(({ number }) => number === naming.number);
  if (!same) return namesakes.length > 0 ? newDespiteNamesake.ask(request, naming) : create(request, naming);
  const text = request.say("claims.namesake.same", { name: fullName(same) });
  return request.reply({ text, rows: [claimButtons(request, [same])] });
}
