import { MAX_TEXT } from "../../../discord/messages/message.ts";

// A phone copies a message's raw content, so an escape or a code fence would end up on the forum.

/** A line of the bot's markdown as its reader sees it. */
export const unmarked = (markdown: string): string => markdown.replace(/\\(.)|\*\*|^-# /g, "$1");

/** Where a sign could be markup in Discord, or a tag on a forum, and a sign that looks like it and is none. */
const LOOK_ALIKES: [markup: RegExp, lookAlike: string][] = [
  [/:(?=\/\/)|(?<!\d):(?=[\w+-]+:)/g, "∶"],
  [/\\/g, "∖"],
  [/\*/g, "∗"],
  [/`/g, "ˋ"],
  [/(?<![a-z\d])_|_(?![a-z\d])/gi, "ˍ"],
  [/~(?=~)|(?<=~)~/g, "∼"],
  [/\|(?=\|)|(?<=\|)\|/g, "∣"],
  [/<(?![ \d])/g, "‹"],
  [/\[/g, "［"],
  [/\]/g, "］"],
  [/@(?=everyone|here)/g, "＠"],
];

/** Plain text that stays text with no escape. Its line must begin with a mark of ours, or it could be a heading. */
export const inert = (text: string): string =>
  LOOK_ALIKES.reduce((safe, [markup, lookAlike]) => safe.replace(markup, lookAlike), text);

/** Whole passages in as few messages as they fit. Undefined if one passage is longer than a message. */
export function inMessages(passages: readonly string[]): string[] | undefined {
  const messages: string[] = [];
  for (const passage of passages) {
    if (passage.length > MAX_TEXT) return undefined;
    const last = messages.at(-1);
    if (last !== undefined && last.length + passage.length < MAX_TEXT) messages.splice(-1, 1, `${last}\n${passage}`);
    else messages.push(passage);
  }
  return messages;
}
