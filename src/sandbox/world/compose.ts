import { extname } from "node:path";
import { invalidBody, refusal } from "../errors.ts";
import { type AllowedMentions, embedPictures, type MessageBody, SILENT } from "../schemas/message.ts";
import type { Channel } from "./channel.ts";
import type { Attachment, Mentions, Message, Upload } from "./message.ts";
import { newId, type Platform } from "./platform.ts";

export const MAX_FILE_BYTES = 10 * 1024 * 1024;
export const MAX_FILES = 10;

/** What a request says a message should hold. Files are keyed by the n of their `files[n]` field. */
export interface Content {
  body: MessageBody;
  files: ReadonlyMap<string, Upload>;
}

const TEXT_TYPES: Record<string, string> = {
  ".txt": "text/plain; charset=utf-8",
  ".csv": "text/csv; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".json": "application/json; charset=utf-8",
};

function checkUploads({ guild }: Channel, { files }: Content): void {
  if (guild?.areUploadsLimited && files.size > 0) throw refusal(400001);
}

export function compose(world: Platform, channel: Channel, blank: Message, content: Content): Message {
  checkUploads(channel, content);
  const message = fill(world, blank, content);
  if ((content.body.flags ?? 0) & SILENT) return message;
  return { ...message, pings: notified(channel, message) };
}

export function revise(world: Platform, channel: Channel, message: Message, content: Content): Message {
  if (channel.archived && message.onlyFor === null) throw refusal(50083);
  checkUploads(channel, content);
  const editedAt = message.loading ? null : world.now();
  return channel.replace({ ...fill(world, message, content), loading: false, editedAt });
}

export function attach(world: Platform, upload: Upload, description: string | null = null): Attachment {
  const id = newId();
  // Discord rewrites other characters, which breaks an `attachment://` that uses them.
  const name = upload.name
    .normalize("NFD")
    .replaceAll(" ", "_")
    .replace(/[^\w.-]/g, "");
  return {
    id,
    name,
    description,
    url: `${world.origin}/attachments/${id}/${name}`,
    size: upload.bytes.length,
    contentType: TEXT_TYPES[extname(name)] ?? (upload.contentType || "application/octet-stream"),
    bytes: world.settings.keepHistory ? upload.bytes : Buffer.alloc(0),
  };
}

/** A field that the body leaves out keeps its value, and null clears it. */
function fill(world: Platform, before: Message, { body, files }: Content): Message {
  const content = body.content === undefined ? before.content : (body.content ?? "").trim();
  const embeds = body.embeds === undefined ? before.embeds : (body.embeds ?? []);
  const components = body.components === undefined ? before.components : (body.components ?? []);
  const attachments = attachmentsAfter(world, before.attachments, { body, files });
  if (!content && embeds.length + components.length + attachments.length === 0) throw refusal(50006);

  for (const url of embeds.flatMap(embedPictures)) {
    const missing = url.startsWith("attachment://") && !attachments.some(({ name }) => url === `attachment://${name}`);
    if (missing) throw invalidBody(`embeds: ${url} is not among the message's files`);
  }
  const mentions = body.content === undefined ? before.mentions : mentionsIn(content, body.allowed_mentions);
  return { ...before, content, embeds, components, attachments, mentions };
}

function attachmentsAfter(world: Platform, before: readonly Attachment[], { body, files }: Content): Attachment[] {
  const listed = new Map(body.attachments?.map((entry) => [entry.id, entry]));
  for (const id of listed.keys()) {
    if (!files.has(id) && !before.some((file) => file.id === id)) throw invalidBody(`attachments: ${id} is unknown`);
  }
  const kept = body.attachments === undefined ? before : before.filter(({ id }) => listed.has(id));
  const added = [...files].map(([key, upload]) => {
    if (upload.bytes.length > MAX_FILE_BYTES) throw refusal(40005, upload.name);
    const entry = listed.get(key);
    return attach(world, { ...upload, name: entry?.filename ?? upload.name }, entry?.description);
  });
  if (kept.length + added.length > MAX_FILES) throw invalidBody(`attachments: more than ${MAX_FILES} files`);
  return [...kept, ...added];
}

function mentionsIn(content: string, allowed: AllowedMentions | null | undefined): Mentions {
  const parses = (kind: "users" | "roles" | "everyone") => !allowed || Boolean(allowed.parse?.includes(kind));
  const named = (kind: "users" | "roles", pattern: RegExp) =>
    [...new Set(content.match(pattern))].filter((id) => parses(kind) || allowed?.[kind]?.includes(id));
  return {
    users: named("users", /(?<=<@!?)\d+(?=>)/g),
    roles: named("roles", /(?<=<@&)\d+(?=>)/g),
    everyone: parses("everyone") && /@(everyone|here)/.test(content),
  };
}

function notified(channel: Channel, { mentions, onlyFor }: Message): string[] {
  const { users, roles, everyone } = mentions;
  const hasRole = (id: string) =>
    [...(channel.guild?.members.get(id)?.roles ?? [])].some((role) => roles.includes(role.id));
  const isHere = (id: string) => channel.guild?.members.has(id) ?? channel.recipient?.id === id;
  const candidates = everyone || roles.length > 0 ? channel.audience().map(({ id }) => id) : users.filter(isHere);
  return candidates
    .filter((id) => everyone || users.includes(id) || hasRole(id))
    .filter((id) => onlyFor === null || onlyFor === id);
}
