import * as z from "zod";
import { controls, wholeNumber } from "../../lib/control.ts";

const tableId = wholeNumber;
const forty = z.enum(["forty", "silent"]);

export const planControls = controls({
  plan: [tableId, forty.optional()],
  /** With the question that was open when the panel was shown, and whether the panel said that it would act at once. */
  setPlan: [tableId, wholeNumber, z.enum(["now", "later"]), forty],
  endPlan: [tableId],
});
