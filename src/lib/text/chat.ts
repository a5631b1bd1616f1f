/** Whether `undecorated` could change a line for having this name in it. One name's `_` can pair with another's. */
export const looksDecorated = (name: string): boolean => /^[*_]|[*_]$/.test(name) || undecorated(name) !== name;

/**
 * A line without what chat and phone keyboards add: fences, quotes, list marks, emphasis, long arrows, a full stop.
 * A backtick between two letters stays: it is an apostrophe.
 */
export function undecorated(line: string): string {
  return line
    .replace(/^```[a-z]*$/, "")
    .replace(/\|\||\*\*|__|(?<!\p{L})`|`(?!\p{L})/gu, "")
    .trim()
    .replace(/^(?:(?:>{1,3}|[-*•–]|\d{1,5}[.)]) )+/, "")
    .replace(/^([*_])(.*)\1$/, "$2")
    .replace(/[-–—]{1,3} ?>/g, "->")
    .replace(/ ?\.$/, "");
}
