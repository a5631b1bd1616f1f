import type { Attachment } from "discord.js";
import { Refusal } from "../../lib/text/phrase.ts";

/** An uploaded file's bytes. Check its `size` and defer the request first. */
export async function download({ url }: Pick<Attachment, "url">): Promise<Uint8Array> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(15_000) });
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
  } catch {
    // The person can only try again, whatever the cause was.
  }
  throw new Refusal("table.refuse.download");
}
