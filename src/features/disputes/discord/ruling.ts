import type { Request } from "../../../discord/interactions/request.ts";
import type { Button } from "../../../discord/messages/components.ts";
import { lines, small } from "../../../discord/messages/markdown.ts";
import { answerOrder, answerVoid } from "../../../discord/table/desk.ts";
import { tableById } from "../../../discord/table/find.ts";
import { countdown, tableLink } from "../../../discord/table/scene.ts";
import { Refusal } from "../../../lib/text/phrase.ts";
import { tableControls } from "../../../tables/controls.ts";
import { checkReferees } from "../../../tables/desk.ts";
import { firstAnswer } from "../../../tables/hooks.ts";
import { MAX_REASON_LENGTH } from "../../../tables/person.ts";
import type { Table } from "../../../tables/schema.ts";
import { disputeControls, type Ruling } from "../controls.ts";
import { letStand, undecided } from "../outcomes.ts";
import type { OpenDispute } from "../store.ts";

/** For someone who may rule on it. A DM carries no roles, so there nobody is known to be a referee. */
function caseBefore(request: Request, disputeId: number): { dispute: OpenDispute; table: Table } {
  const { store } = request;
  const dispute = undecided(store, disputeId);
  if (request.inDm)
    throw new Refusal("dispute.refuse.inDm", { channelId: store.tables.get(dispute.tableId).channelId });
  const table = tableById(request, dispute.tableId);
  checkReferees(store, table, request.asker);
  return { dispute, table };
}

function ifItStands({ status, mode, confirmed }: Table): "game" | "unconfirmed" | "result" {
  if (status === "running") return "game";
  return mode === "hand" && !confirmed ? "unconfirmed" : "result";
}

export function showCase(request: Request, disputeId: number): Promise<void> {
  const { store, t } = request;
  const { dispute, table } = caseBefore(request, disputeId);
  const { name, reason, deadline } = dispute;
  const seated = store.tables.seats(table.id);
  const winners = seated.flatMap((seat) => (seat.won ? seat.name : [])).join(", ");
  const isOver = table.status === "finished";
  const button = (ruling: Ruling, style: Button["style"]): Button => ({
    id: disputeControls.ruleThat.id(disputeId, ruling),
    label: t(`dispute.button.${ruling}`),
    style,
  });
  return request.reply({
    text: lines(
      tableLink(t, table),
      request.say("table.consent.players", { names: seated.map((seat) => seat.name).join(", ") }),
      isOver && winners !== "" && request.say("table.board.won", { names: winners }),
      request.say("dispute.case.reason", { name, reason }),
      t(`dispute.case.stands.${ifItStands(table)}`),
      t(`dispute.case.void.${table.policy.hasStakes ? "stakes" : table.policy.isContested ? "match" : "plain"}`),
      small(t("dispute.case.lapses", { countdown: countdown(deadline) })),
    ),
    rows: [
      [
        button("stands", "good"),
        button("void", "grave"),
        ...(isOver ? [{ id: tableControls.audit.id(table.id), label: t("table.button.audit") }] : []),
      ],
    ],
  });
}

export function showRulingForm(request: Request, disputeId: number, ruling: Ruling): Promise<void> {
  const { t } = request;
  caseBefore(request, disputeId);
  return request.showForm({
    id: disputeControls.ruled.id(disputeId, ruling),
    title: t(`dispute.form.${ruling}`),
    fields: [{ label: t("dispute.form.ruling"), most: MAX_REASON_LENGTH }],
  });
}

/** A void is the referees' usual one, so it asks first wherever that does. */
export function rule(request: Request, disputeId: number, ruling: Ruling): Promise<void> {
  const { dispute, table } = caseBefore(request, disputeId);
  const order = { referee: request.asker, tableId: table.id, reason: request.value };
  if (ruling === "stands") return answerOrder(request, letStand(request.store, dispute, order));
  const question = firstAnswer(request.app, (hooks) => hooks.questionBeforeVoid?.(request.t, order));
  return question ? request.show(question) : answerVoid(request, order);
}
