import { phrase } from "../../lib/text/phrase.ts";
import type { Post } from "../../store/schema/outbox.ts";
import { lines } from "../messages/markdown.ts";
import type { Request } from "./request.ts";

/**
 * For a request that was stored, and then failed or could not be answered. Discord shows it as failed, so its maker
 * is told otherwise: by a second answer, or else by DM, or else in the channel, without a word of what it was.
 */
export async function tellItWasStored(request: Request): Promise<void> {
  const { app, store, interaction, userId, channelId, lost, t } = request;
  const guildId = interaction.guildId ?? app.homeServers.serverOf(userId) ?? "";
  const owe = (post: Omit<Post, "type" | "guildId">): void => {
    app.deliveries.note(() => store.outbox.owe({ type: "post", guildId, ...post }));
  };
  const inChannel = { to: { channelId }, ping: [userId] };
  if (lost?.isPublic) owe({ ...inChannel, text: [phrase("table.unanswered.public", { userId })], worded: lost.text });
  try {
    await request.reply({ text: lines(t("table.refuse.unshown"), lost?.isPublic === false && lost.text) });
  } catch {
    if (lost?.isPublic || request.needsNoLaterWord) return;
    owe({
      to: { userId },
      text: [phrase("table.unanswered.private", { channelId })],
      worded: lost?.text,
      isUrgent: true,
      ifClosed: request.inDm ? undefined : { ...inChannel, text: [phrase("table.unanswered.inChannel", { userId })] },
    });
  }
}
