import type { Request } from "../../../discord/interactions/request.ts";
import { lines, small } from "../../../discord/messages/markdown.ts";
import { fullName } from "../characters.ts";
import type { Character } from "../schema.ts";

/** Says whom the asker plays as from now on. */
export function introduce(request: Request, active: Character): Promise<void> {
  const { store, t, guildId, userId } = request;
  const isSeated = store.tables.liveOf(userId).some((table) => table.guildId === guildId);
  const now = request.say("registry.character.active", { name: fullName(active) });
  return request.reply({ text: lines(now, isSeated && small(t("registry.character.seatsStay"))) });
}
