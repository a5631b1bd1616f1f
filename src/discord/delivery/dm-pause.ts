import { RESTJSONErrorCodes } from "discord.js";
import type { Log } from "../../lib/log.ts";
import { errorCode } from "../rest/send.ts";

const QUARANTINED = 20_026;

/** Discord does not say how long either lasts. */
const REST_MS = new Map<number | string | null, number>([
  [RESTJSONErrorCodes.OpeningDirectMessagesTooFast, 10 * 60 * 1000],
  [QUARANTINED, 6 * 60 * 60 * 1000],
]);

export class DmsArePaused extends Error {
  override readonly name = "DmsArePaused";
}

/** When Discord takes the bot's DMs for spam, each further try makes it worse. What is owed waits in the outbox. */
export class DmPause {
  private until: number | null = null;

  constructor(
    private readonly now: () => number,
    private readonly log: Log,
  ) {}

  /** Throws `DmsArePaused` in place of sending, and if Discord's answer starts a pause. */
  async guard<Result>(send: () => Promise<Result>): Promise<Result> {
    if (this.until !== null) throw new DmsArePaused();
    try {
      return await send();
    } catch (error) {
      const restMs = REST_MS.get(errorCode(error));
      if (restMs === undefined) throw error;
      if (this.until === null) this.log.warn({ error, restMs }, "Discord limits the bot's DMs, so all of them pause");
      this.until = Math.max(this.until ?? 0, this.now() + restMs);
      throw new DmsArePaused();
    }
  }

  /** True if the pause has ended with this call. */
  endIfDue(): boolean {
    if (this.until === null || this.now() < this.until) return false;
    this.until = null;
    return true;
  }
}
