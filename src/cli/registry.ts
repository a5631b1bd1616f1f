import { readFileSync, statSync } from "node:fs";
import { serverCatalogue } from "../features/decks/catalogues.ts";
import { exportCsv, warningsAbout } from "../features/imports/export.ts";
import { carryOutImport } from "../features/imports/import.ts";
import { checkFileSize } from "../features/imports/limits.ts";
import { planImport } from "../features/imports/plan.ts";
import { logRefereeAction } from "../features/registry/referee-rights.ts";
import { phrase, translate } from "../lib/text/phrase.ts";
import { translators } from "../lib/text/translate.ts";
import { readSettings } from "./settings.ts";
import { fail, withStore } from "./with-store.ts";

const t = translators.en;

export function importRegistry(path: string, guildId: string): number {
  return withStore(readSettings().DATABASE_PATH, guildId, (store) => {
    checkFileSize(statSync(path).size);
    const plan = planImport(store, guildId, readFileSync(path));
    if ("problems" in plan) return fail(plan.problems);
    if (plan.byName.length > 0) return fail([phrase("csv.byName.refused"), ...plan.byName]);
    for (const line of carryOutImport(store, { guildId, userId: "" }, plan, "")) console.log(translate(t, line));
    return 0;
  });
}

export function exportRegistry(guildId: string, full = false): number {
  return withStore(readSettings().DATABASE_PATH, guildId, (store) => {
    const csv = exportCsv(store, { guildId, full });
    logRefereeAction(store, { guildId, userId: "" }, "export", [phrase("registry.logged.look.export")]);
    process.stdout.write(csv);
    for (const warning of warningsAbout(csv, serverCatalogue(store, guildId))) console.error(translate(t, warning));
    return 0;
  });
}
