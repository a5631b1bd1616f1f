import type { Request } from "../../../discord/interactions/request.ts";
import type { Button } from "../../../discord/messages/components.ts";
import { lines, markdownOf } from "../../../discord/messages/markdown.ts";
import type { Message } from "../../../discord/messages/message.ts";
import { countdown, tableLink } from "../../../discord/table/scene.ts";
import type { Table } from "../../../tables/schema.ts";
import { registryControls } from "../controls.ts";
import { choicesFor, debtOf } from "../debts.ts";
import { copyName } from "../goods.ts";
import { settlementOf, whyDebtWaits } from "../stake-notes.ts";

const MAX_BUTTONS = 10;

/** For one player alone: what they have paid or won at a table, and the choice that they still have to make. */
export function stakeMessage(request: Request, table: Table, characterId: number | null): Message {
  const { store, t } = request;
  const settlement = settlementOf(store, table, request.userId);
  const summary = lines(tableLink(t, table), ...settlement.lines.map((line) => markdownOf(t, line)));
  if (settlement.isRefund) return { text: summary };
  const debt = debtOf(store, table.id, characterId);
  if (!debt) {
    const isOwed = store.debts.atTable(table.id).some(({ winnerId }) => winnerId === characterId);
    return { text: lines(summary, t(isOwed ? "registry.stake.awaited" : "registry.stake.settled")) };
  }
  const choices = choicesFor(store, debt);
  const buttons: Button[] = choices.map((copy) => ({
    id: registryControls.payStake.id(table.id, copy.id),
    label: copyName(copy),
  }));
  const options = choices.map((copy) => ({ label: copyName(copy), value: String(copy.id) }));
  const waits = whyDebtWaits(table, debt);
  return {
    text: lines(
      summary,
      waits
        ? markdownOf(t, waits)
        : t("registry.stake.choose", {
            countdown: countdown(debt.deadline),
            card: buttons[0]?.label ?? "",
          }),
    ),
    rows: [
      choices.length <= MAX_BUTTONS
        ? buttons
        : { id: registryControls.payStake.id(table.id), placeholder: t("registry.stake.menu"), options },
    ],
  };
}
