import type * as z from "zod";

const KNOWN_ERRORS: Record<number, [status: number, message: string]> = {
  10003: [404, "Unknown Channel"],
  10004: [404, "Unknown Guild"],
  10007: [404, "Unknown Member"],
  10008: [404, "Unknown Message"],
  10013: [404, "Unknown User"],
  10015: [404, "Unknown Webhook"],
  10062: [404, "Unknown interaction"],
  20026: [403, "Your bot has been flagged by our anti-spam system"],
  30034: [429, "Max number of daily application command creates has been reached (200)"],
  30046: [429, "Maximum number of edits to messages older than 1 hour reached"],
  40003: [400, "You are opening direct messages too fast"],
  40005: [413, "Request entity too large"],
  40060: [400, "Interaction has already been acknowledged."],
  40067: [400, "A tag is required to create a forum post in this channel"],
  50001: [403, "Missing Access"],
  50003: [403, "Cannot execute action on a DM channel"],
  50005: [403, "Cannot edit a message authored by another user"],
  50006: [400, "Cannot send an empty message"],
  50007: [403, "Cannot send messages to this user"],
  50008: [400, "Cannot send messages in a non-text channel"],
  50013: [403, "Missing Permissions"],
  50024: [400, "Cannot execute action on this channel type"],
  50027: [401, "Invalid Webhook Token"],
  50035: [400, "Invalid Form Body"],
  50083: [400, "Thread is archived"],
  50109: [400, "The request body contains invalid JSON."],
  50240: [400, "You cannot remove this app's Entry Point command in a bulk update operation."],
  50278: [403, "Cannot send messages to this user due to having no mutual guilds"],
  160002: [403, "Cannot reply without permission to read message history"],
  160004: [400, "A thread has already been created for this message"],
  160005: [403, "Thread is locked"],
  200000: [400, "Message was blocked by automatic moderation"],
  400001: [403, "Access to file uploads has been limited for this guild"],
};

/** Discord's refusal of one of the bot's requests. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: number,
    message: string,
    /** True when the request itself is wrong, whatever state the server is in. */
    readonly malformed = false,
  ) {
    super(message);
  }
}

export function refusal(code: number, detail?: string): ApiError {
  const [status, message] = KNOWN_ERRORS[code] ?? [400, `Error ${code}`];
  const malformed = [40005, 50006, 50035, 50109].includes(code);
  return new ApiError(status, code, detail ? `${message}: ${detail}` : message, malformed);
}

export function invalidBody(detail: string): ApiError {
  return refusal(50035, detail);
}

export function parseBody<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  throw invalidBody(parsed.error.issues.map((issue) => `${issue.path.join(".")}: ${issue.message}`).join("; "));
}

/** Something that Discord's own client would not let a person do. */
export class ImpossibleAction extends Error {}
