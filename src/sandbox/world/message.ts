import type { Button, Row, Select } from "../schemas/components.ts";
import { type Embed, embedTexts } from "../schemas/message.ts";
import type { ModalField } from "../schemas/modal.ts";

export interface User {
  readonly id: string;
  readonly name: string;
  readonly bot: boolean;
}

export interface Upload {
  readonly name: string;
  readonly bytes: Buffer;
  readonly contentType?: string;
}

export interface Attachment extends Upload {
  readonly id: string;
  readonly url: string;
  readonly size: number;
  readonly contentType: string;
  readonly description: string | null;
}

export interface Mentions {
  readonly users: readonly string[];
  readonly roles: readonly string[];
  readonly everyone: boolean;
}

/** The interaction that a message answers. */
export interface Origin {
  readonly id: string;
  readonly type: number;
  readonly user: User;
  /** Set only on a command's first answer, not on its follow-ups. */
  readonly command: string | null;
}

/** One version of a message. An edit makes a new one, so a copy kept from earlier never changes. */
export interface Message {
  readonly id: string;
  readonly channelId: string;
  readonly author: User;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly Row[];
  readonly attachments: readonly Attachment[];
  /** The id of the only person who sees an ephemeral message. */
  readonly onlyFor: string | null;
  /** A deferred answer's placeholder. */
  readonly loading: boolean;
  /** Whom this version highlights. */
  readonly mentions: Mentions;
  /** The ids of the people notified when it was sent. An edit notifies nobody. */
  readonly pings: readonly string[];
  readonly origin: Origin | null;
  readonly replyTo: string | null;
  readonly threadId: string | null;
  /** Discord's own line announcing a thread. */
  readonly system: boolean;
  readonly createdAt: number;
  readonly editedAt: number | null;
}

export interface Modal {
  readonly customId: string;
  readonly title: string;
  readonly fields: readonly ModalField[];
  readonly channelId: string;
  readonly shownTo: string;
  /** The message whose component opened it. */
  readonly source: Message | null;
}

export function controlsOf(message: Message): (Button | Select)[] {
  return message.components.flatMap((row) => row.components);
}

/** The content and the embeds' words, as one text. */
export function textOf(message: Message): string {
  return [message.content, ...message.embeds.flatMap(embedTexts)].filter(Boolean).join("\n");
}
