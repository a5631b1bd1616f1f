import { anyText, controls, wholeNumber } from "../../lib/control.ts";

const tableId = wholeNumber;

export const challengeControls = controls({
  challenge: [tableId],
  /** With the mark of the terms that were shown. */
  acceptChallenge: [tableId, anyText.optional()],
  declineChallenge: [tableId],
});
