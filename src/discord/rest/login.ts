import { type Client, DiscordAPIError, DiscordjsErrorCodes, Events } from "discord.js";
import { StartupError } from "../../lib/startup-error.ts";

export const tokenRefused = (): StartupError =>
  new StartupError(
    "Discord refused the token. Copy a new one from the Bot page of the developer portal into DISCORD_TOKEN.",
  );

/** Why Discord could not be reached at `apiUrl`, for the host to read. */
export function connectionFailure(error: unknown, apiUrl: string): StartupError {
  if (!(error instanceof Error)) throw error;
  const isRefused = error instanceof DiscordAPIError && error.status === 401;
  if (isRefused || ("code" in error && error.code === DiscordjsErrorCodes.TokenInvalid)) return tokenRefused();
  return new StartupError(`Could not connect to Discord at ${apiUrl}: ${error.message.split("\n")[0] || error.name}`);
}

export async function logIn(client: Client, token: string): Promise<Client<true>> {
  try {
    const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
    await client.login(token);
    return await ready;
  } catch (error) {
    throw connectionFailure(error, client.rest.options.api);
  }
}
