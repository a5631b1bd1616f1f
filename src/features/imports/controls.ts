import { controls, pageNumber, wholeNumber } from "../../lib/control.ts";

/** For members. */
export const claimControls = controls({
  /** The characters with no account, and the presser's own claims. */
  claim: [pageNumber],
  /** As a menu it has no character's id, which is then the chosen value. */
  makeClaim: [wholeNumber.optional()],
  withdrawClaim: [],
});

/** For referees. */
export const rulingControls = controls({
  /** The claims that wait. */
  claims: [pageNumber],
  claimsToApprove: [],
  claimsToDecline: [],
  unrivalledClaims: [pageNumber],
});
