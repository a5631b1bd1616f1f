import type { Request } from "../../../discord/interactions/request.ts";
import { lines } from "../../../discord/messages/markdown.ts";
import { insistOnMember } from "../../../discord/setup/places.ts";
import { tableById, tableByNumber } from "../../../discord/table/find.ts";
import { respondAtTable } from "../../../discord/table/respond.ts";
import { tableLink } from "../../../discord/table/scene.ts";
import { Refusal } from "../../../lib/text/phrase.ts";
import type { TextKey } from "../../../lib/text/translate.ts";
import { hasWholeDm } from "../../../tables/notices.ts";
import { findSeat, MAX_REASON_LENGTH, readReason } from "../../../tables/person.ts";
import type { Table } from "../../../tables/schema.ts";
import { disputeControls } from "../controls.ts";
import { checkMayDispute, raiseDispute, tablesInReach } from "../raising.ts";

const MOST_OFFERED = 10;

/** Only a slow game's DM shows how its dispute stands, so any other gets an answer in words. */
export function answerPlayer(request: Request, table: Table, done: TextKey): Promise<void> {
  const answer = { text: lines(tableLink(request.t, table), request.t(done)) };
  return request.inDm && !hasWholeDm(table) ? request.reply(answer) : respondAtTable(request, table, () => answer);
}

export function showDisputeForm(request: Request, table: Table): Promise<void> {
  const { store, t, userId } = request;
  checkMayDispute(store, table, userId);
  return request.showForm({
    id: disputeControls.disputed.id(table.id),
    title: t("dispute.form.title"),
    fields: [{ label: t("dispute.form.reason"), placeholder: t("dispute.form.hint"), most: MAX_REASON_LENGTH }],
  });
}

export async function disputeTable(request: Request, { id, guildId }: Table, reason: string): Promise<void> {
  await insistOnMember(request, guildId);
  await answerPlayer(request, raiseDispute(request.store, id, request.userId, reason), "dispute.done.raised");
}

/** The tables that a command could mean: this channel's if the asker has played here, and otherwise any of theirs. */
function tablesMeant(request: Request, number: number | undefined): Table[] {
  const { store, userId, channelId, inDm } = request;
  if (number !== undefined && !inDm) return [tableByNumber(request, number)];
  const theirs = tablesInReach(store, userId).filter(
    (table) => (inDm || table.guildId === request.guildId) && table.number === (number ?? table.number),
  );
  const here = theirs.filter((table) => table.channelId === channelId);
  if (here.length > 0) return here;
  // One that is out of reach says why. A lobby here, or an old game, does not hide a game that is in reach elsewhere.
  const live = store.tables.liveIn(channelId);
  const last = live?.status === "running" || theirs.length > 0 ? live : (store.tables.lastEndedIn(channelId) ?? live);
  return last && last.status !== "lobby" && findSeat(store, last, userId) ? [last] : theirs;
}

/** A player has one dispute a game, so the table is never guessed. Its form opens with the reason that was typed. */
export function disputeByCommand(request: Request, reason: string, number: number | undefined): Promise<void> {
  const { app, t, userId } = request;
  const meant = tablesMeant(request, number);
  const [first, another] = meant;
  if (!first) throw new Refusal("dispute.refuse.noGame");
  if (!another) return disputeTable(request, tableById(request, first.id), reason);
  const offered = meant.toSorted((a, b) => b.id - a.id).slice(0, MOST_OFFERED);
  for (const { id } of offered) app.refusedForms.keep(userId, disputeControls.disputed.id(id), [readReason(reason)]);
  const line = (table: Table): string =>
    `${tableLink(t, table)} · ${t(table.status === "running" ? "table.games.running" : "dispute.list.ended")}`;
  return request.reply({
    text: lines(t("dispute.which"), ...offered.map(line)),
    rows: [
      offered.map(({ id, number }) => ({
        id: disputeControls.dispute.id(id),
        label: t("table.inbox.open", { number }),
      })),
    ],
  });
}
