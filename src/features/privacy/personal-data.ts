import type { PersonalData } from "../../store/personal-data.ts";
import { confirmations } from "../../store/schema/confirmations.ts";
import { erasures } from "./schema.ts";

/** An open confirmation counts as nobody's data. An erasure drops those that `confirmationsAbout` finds. */
export const personalData = (): PersonalData => ({
  otherTables: [erasures, confirmations],
  customColumns: [confirmations.userId, confirmations.args],
});
