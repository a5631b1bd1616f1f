import type { APIEmbed, RawFile, RESTPatchAPIChannelMessageJSONBody } from "discord.js";
import { clip } from "../text/typing.ts";
import { componentsOf, type Row } from "./controls.ts";
import type { Picture } from "./pictures/picture.ts";

export const MAX_TEXT = 2000;
export const MAX_BOX_TEXT = 4096;

const BOX_COLOUR = 0xc9a227;
const PICTURE_FILE = "kep.png";

/** Everything that the bot shows. Text is markdown: users' text goes through `plain` first. */
export interface Message {
  text?: string;
  box?: { title?: string; text: string };
  rows?: Row[];
  picture?: Picture;
  files?: { name: string; data: Buffer | string }[];
  /** Nobody else is pinged, whatever the text says. */
  ping?: string[];
}

export interface Payload {
  body: RESTPatchAPIChannelMessageJSONBody;
  files: RawFile[];
}

/** Every field is given, so that an edit leaves nothing of the old message behind. */
export function payloadOf(message: Message, png: Buffer | null): Payload {
  const { text = "", rows = [], ping = [] } = message;
  // A box holds twice as much, which keeps even the longest action in one message.
  const overflows = text.length > MAX_TEXT && !message.box;
  const box = overflows ? { text } : message.box;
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
      allowed_mentions: { parse: [], users: ping },
    },
    files,
  };
}
