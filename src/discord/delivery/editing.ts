import { RateLimitError, RESTJSONErrorCodes } from "discord.js";
import { errorCode, GaveUp } from "../rest/send.ts";

/** False if the message is gone or cannot be changed, so that a new one must take over. */
export async function ifEditable(change: Promise<void>): Promise<boolean> {
  try {
    await change;
    return true;
  } catch (error) {
    // Discord's limit on editing old messages comes as a 429, whose code discord.js does not pass on.
    if (error instanceof GaveUp || error instanceof RateLimitError) return false;
    const code = errorCode(error);
    if (code === RESTJSONErrorCodes.UnknownMessage || code === RESTJSONErrorCodes.InvalidActionOnArchivedThread)
      return false;
    throw error;
  }
}
