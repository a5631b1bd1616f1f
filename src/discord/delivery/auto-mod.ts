import { RESTJSONErrorCodes, userMention } from "discord.js";
import type { Translate } from "../../lib/text/translate.ts";
import type { Message } from "../messages/message.ts";
import { errorCode } from "../rest/api.ts";

/** One word that AutoMod blocks must not hold up a table for good: the message goes again with its buttons alone. */
export async function sendDespiteAutoMod<Result>(
  t: Translate,
  message: Message,
  send: (message: Message) => Promise<Result>,
): Promise<Result> {
  try {
    return await send(message);
  } catch (error) {
    if (errorCode(error) !== RESTJSONErrorCodes.MessageWasBlockedByAutomaticModeration) throw error;
    const { box, rows, ping = [] } = message;
    const mentions = ping.map(userMention).join(" ");
    const text = t("table.blocked");
    return send(
      box ? { text: mentions, box: { text }, rows, ping } : { text: `${mentions} ${text}`.trim(), rows, ping },
    );
  }
}
