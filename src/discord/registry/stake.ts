import { choicesFor, debtOf } from "../../features/registry/debts.ts";
import { copyName } from "../../features/registry/goods.ts";
import { changesFor } from "../../features/registry/receipts.ts";
import type { Table } from "../../tables/schema.ts";
import { type Button, controlId } from "../controls.ts";
import { lines } from "../markdown.ts";
import type { Message } from "../message.ts";
import type { Request } from "../request.ts";
import { countdown, tableLink } from "../table/scene.ts";

const MAX_BUTTONS = 10;

/** For one player alone: what they have paid or won at a table, and the choice that they still have to make. */
export function stakeMessage(request: Request, table: Table, characterId: number | null): Message {
  const { store, t } = request;
  const standing = store.ledger
    .ofTable(table.id)
    .filter((receipt) => receipt.kind === "stake" && !store.ledger.isReversed(receipt));
  const changes = standing.toReversed().flatMap((receipt) => changesFor(store, receipt, characterId ?? 0));
  const summary = lines(
    tableLink(t, table),
    request.say(changes.length > 0 ? "registry.stake.yours" : "registry.stake.unchanged", { changes }),
  );
  const debt = debtOf(store, table.id, characterId);
  if (!debt) {
    const isOwed = store.debts.atTable(table.id).some(({ winnerId }) => winnerId === characterId);
    return { text: lines(summary, t(isOwed ? "registry.stake.awaited" : "registry.stake.settled")) };
  }
  const choices = choicesFor(store, debt);
  const buttons: Button[] = choices.map((copy) => ({
    id: controlId("payStake", table.id, copy.id),
    label: copyName(copy),
  }));
  const options = choices.map((copy) => ({ label: copyName(copy), value: String(copy.id) }));
  return {
    text: lines(
      summary,
      t("registry.stake.choose", { countdown: countdown(debt.deadline), card: buttons[0]?.label ?? "" }),
    ),
    rows: [
      choices.length <= MAX_BUTTONS
        ? buttons
        : { id: controlId("payStake", table.id), placeholder: t("registry.stake.menu"), options },
    ],
  };
}
