import * as z from "zod";
import { confirmedStep, type Preview } from "../../../discord/interactions/confirmation.ts";
import type { Upload } from "../../../discord/interactions/given.ts";
import type { Request } from "../../../discord/interactions/request.ts";
import { longMessage } from "../../../discord/messages/long-message.ts";
import { type Phrase, phrase, Refusal } from "../../../lib/text/phrase.ts";
import { readReason } from "../../../tables/person.ts";
import { checkCsvSize } from "../csv.ts";
import { carryOutImport } from "../import.ts";
import type { ImportPlan } from "../import-plan.ts";
import { registryJobs } from "../jobs.ts";
import { logLook } from "../looks.ts";
import { checkMayManageAll } from "../referee-rights.ts";

async function planned(request: Request, url: string): Promise<ImportPlan | { problems: Phrase[] }> {
  const { store, guildId } = request;
  const bytes = await request.download({ url });
  const plan = await request.offload(registryJobs.planImport, { guildId, bytes });
  // They may have sat down while the file was being read.
  checkMayManageAll(store, request.asker);
  // Any answer can tell who owns a copy, or what a purse holds.
  logLook(store, request.asker, { action: "import", of: "everyone" });
  return plan;
}

function importAndReport(request: Request, plan: ImportPlan, reason: string): Promise<void> {
  const { store, t, asker } = request;
  return request.reply(longMessage(t, carryOutImport(store, asker, plan, reason), t("table.file.import")));
}

const previewOf = (plan: ImportPlan): Preview & { plan: ImportPlan } => ({
  lines: [phrase("csv.byName.ask", plan.counts), ...plan.byName],
  button: phrase("csv.byName.button"),
  facts: plan.rows,
  plan,
});

/** An import that gives something to someone's character by its name alone. */
const importByName = confirmedStep({
  name: "importByName",
  args: z.object({ url: z.string(), reason: z.string() }),
  async preview(request, { url }) {
    checkMayManageAll(request.store, request.asker);
    const plan = await planned(request, url);
    if ("problems" in plan || plan.byName.length === 0) throw new Refusal("csv.byName.outdated");
    return previewOf(plan);
  },
  carryOut: (request, { reason }, { plan }) => importAndReport(request, plan, reason),
});

export const importRoutes = importByName.routes;

export async function importFile(request: Request, { url, size }: Upload, typedReason: string): Promise<void> {
  const { store, t } = request;
  checkMayManageAll(store, request.asker);
  checkCsvSize(size);
  const reason = readReason(typedReason);
  const plan = await planned(request, url);
  if ("problems" in plan) return request.reply(longMessage(t, plan.problems, t("table.file.problems")));
  if (plan.byName.length === 0) return importAndReport(request, plan, reason);
  return request.reply(importByName.question(request, { url, reason }, previewOf(plan)));
}
