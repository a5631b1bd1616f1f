import type { Action, ChannelView, Locale, Result, View } from "../protocol.ts";
import type { Words } from "./words.ts";

/** What every part of the page draws from, and can ask for. */
export interface Context {
  view: View;
  channel: ChannelView;
  locale: Locale;
  words: Words;
  /** Does something as the chosen person, and shows the form or the failure that comes of it. */
  act(action: Action): Promise<Result>;
  warn(text: string): void;
  openChannel(channelId: string, messageId?: string): void;
  /** By its default names. */
  openCommand(path: string): void;
  become(personId: string): void;
  switchLanguage(): void;
}
