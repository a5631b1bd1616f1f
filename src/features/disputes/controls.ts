import * as z from "zod";
import { controls, wholeNumber } from "../../lib/control.ts";
import { phrase } from "../../lib/text/phrase.ts";
import type { OwedButton } from "../../store/schema/outbox.ts";

const [tableId, disputeId] = [wholeNumber, wholeNumber];
const ruling = z.enum(["stands", "void"]);
export type Ruling = z.infer<typeof ruling>;

export const disputeControls = controls({
  dispute: [tableId],
  disputed: [tableId],
  withdrawDispute: [disputeId],
  backAtTable: [disputeId],
  rule: [disputeId],
  ruleThat: [disputeId, ruling],
  ruled: [disputeId, ruling],
});

/** `dispute` takes a table, and the others a dispute. */
export const buttonFor = (
  name: "dispute" | "withdrawDispute" | "backAtTable" | "rule",
  { id }: { id: number },
): OwedButton => ({ id: disputeControls[name].id(id), label: phrase(`dispute.button.${name}`) });
