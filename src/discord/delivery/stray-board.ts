import { SnowflakeUtil } from "discord.js";
import { splitControlId } from "../../lib/control.ts";
import type { Api, PastMessage } from "../rest/api.ts";

const PAGE = 100;
const MOST_PAGES = 20;
/** The host's clock and Discord's may differ. */
const SLACK_MS = 60_000;

/**
 * A board that was posted just before a crash, or whose id was lost. It may lie under any amount of chat, but is no
 * older than `owedAt`. `retired` boards are about to be deleted.
 */
export async function strayBoard(
  api: Api,
  { id: ownerId, channelId }: { id: number | string; channelId: string },
  owedAt: number,
  retired: readonly string[],
): Promise<string | null> {
  const isBoard = ({ id, author, embeds, components = [] }: PastMessage): boolean => {
    const controls = components.flatMap((row) => row.components ?? []);
    const isOwn = controls.some(({ custom_id = "" }) => splitControlId(custom_id).args[0] === String(ownerId));
    return author.bot === true && embeds.length > 0 && isOwn && !retired.includes(id);
  };
  let before: string | undefined;
  for (let page = 0; page < MOST_PAGES; page += 1) {
    const messages = await api.latest(channelId, PAGE, before);
    const board = messages.find(isBoard);
    if (board) return board.id;
    before = messages[PAGE - 1]?.id;
    if (!before || SnowflakeUtil.timestampFrom(before) < owedAt - SLACK_MS) break;
  }
  return null;
}
