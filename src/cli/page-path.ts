import { existsSync, statSync } from "node:fs";

/** Whether writing a page here would cost a file that is no earlier page. */
export function holdsOtherFile(path: string): boolean {
  if (!existsSync(path) || /\.html?$/i.test(path)) return false;
  const target = statSync(path);
  return target.isFile() && target.size > 0;
}
