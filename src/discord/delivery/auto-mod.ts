import { RESTJSONErrorCodes, userMention } from "discord.js";
import type { Translate } from "../../lib/text/translate.ts";
import { lines } from "../messages/markdown.ts";
import type { Message } from "../messages/message.ts";
import { errorCode } from "../rest/send.ts";

/** A message's buttons and pings, with none of its words but those `kept`. */
export function withoutWords(t: Translate, { box, rows, ping = [] }: Message, kept: string[] = []): Message {
  const mentions = ping.map(userMention).join(" ");
  const text = lines(t("table.blocked"), ...kept);
  return box ? { text: mentions, box: { text }, rows, ping } : { text: `${mentions} ${text}`.trim(), rows, ping };
}

/**
 * One word that AutoMod blocks must not hold up a table for good. Each of `milder` is tried in turn, and at last the
 * message goes with its buttons alone.
 */
export async function sendDespiteAutoMod<Result>(
  t: Translate,
  message: Message,
  send: (message: Message) => Promise<Result>,
  milder: Iterable<Message> = [],
): Promise<Result> {
  for (const versions of [[message], milder])
    for (const version of versions) {
      try {
        return await send(version);
      } catch (error) {
        if (errorCode(error) !== RESTJSONErrorCodes.MessageWasBlockedByAutomaticModeration) throw error;
      }
    }
  return send(withoutWords(t, message));
}
