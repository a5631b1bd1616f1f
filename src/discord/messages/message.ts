import type { APIEmbed, RawFile, RESTPatchAPIChannelMessageJSONBody } from "discord.js";
import { clip } from "../../lib/text/typing.ts";
import { isErased } from "../../store/people-queries.ts";
import type { CommandMentions } from "../interactions/mentions.ts";
import type { Picture } from "../pictures/picture.ts";
import { componentsOf, type Row } from "./components.ts";
import { lines } from "./markdown.ts";

export const MAX_TEXT = 2000;
export const MAX_BOX_TEXT = 4096;

/** What Discord takes from a bot in one message, less room for the message itself. */
export const MAX_UPLOAD_BYTES = 10 * 1024 * 1024 - 64 * 1024;
const BOX_COLOUR = 0xc9a227;
/** It says nothing, so it suits both languages. */
const PICTURE_FILE = "40.png";

/** Everything that the bot shows. Text is markdown: users' text goes through `plain` first. */
export interface Message {
  text?: string;
  box?: { title?: string; text: string };
  rows?: Row[];
  picture?: Picture;
  files?: { name: string; data: Buffer | string }[];
  /** Nobody else is pinged, whatever the text says. */
  ping?: string[];
  pingRole?: string;
}

export interface Payload {
  body: RESTPatchAPIChannelMessageJSONBody;
  files: RawFile[];
}

/** With the words for its picture, if that has any, in the picture's place. */
export function unpictured({ picture, ...message }: Message): Message {
  const { text, box } = message;
  if (!picture?.inWords) return message;
  return box
    ? { ...message, box: { ...box, text: lines(box.text, picture.inWords) } }
    : { ...message, text: lines(text, picture.inWords) };
}

/** Mends what Discord would show wrongly. */
function fitToShow(markdown: string): string {
  return (
    markdown
      // It takes lines that start with "3.", "7." for a list, and shows them as 3, 4.
      .replace(/^((?:-# |[-*>] )*\d+)\.(?= )/gm, "$1\\.")
      .replace(/<@(\d+)>/g, (mention, userId: string) => (isErased(userId) ? "👤" : mention))
  );
}

/** Every field is given, so that an edit leaves nothing of the old message behind. */
export function payloadOf(message: Message, png: Buffer | null, mentions: CommandMentions): Payload {
  const { rows = [], ping = [], pingRole } = message;
  const text = mentions.link(fitToShow(message.text ?? ""), message.box ? MAX_TEXT : MAX_BOX_TEXT);
  // A box holds twice as much, which keeps even the longest action in one message.
  const overflows = text.length > MAX_TEXT && !message.box;
  const box = overflows ? { text } : message.box && { text: mentions.link(fitToShow(message.box.text), MAX_BOX_TEXT) };
  const embeds: APIEmbed[] = [];
  if (box) {
    const image = png && message.box ? { url: `attachment://${PICTURE_FILE}` } : undefined;
    embeds.push({
      title: message.box?.title,
      description: clip(box.text, MAX_BOX_TEXT) || undefined,
      color: BOX_COLOUR,
      image,
    });
  }
  const files = [...(png ? [{ name: PICTURE_FILE, data: png }] : []), ...(message.files ?? [])];
  return {
    body: {
      content: overflows ? "" : clip(text, MAX_TEXT),
      embeds,
      components: componentsOf(rows),
      attachments: files.map(({ name }, id) => ({ id: String(id), filename: name })),
      allowed_mentions: {
        parse: [],
        users: ping.filter((userId) => !isErased(userId)),
        ...(pingRole && { roles: [pingRole] }),
      },
    },
    files,
  };
}
