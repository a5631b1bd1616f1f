import type { Request } from "../interactions/request.ts";
import { routes } from "../interactions/routes.ts";
import { lines, markdownOf, small } from "../messages/markdown.ts";
import { buttonToTry, checkControls, TRIALS, Trials } from "./trials.ts";

/** Lists what works in this channel, and how to mend what does not. A button and a form need the asker's hand. */
export async function checkSetUp(request: Request): Promise<void> {
  const { app, interaction, t } = request;
  request.insistOnReferee();
  await request.deferHeavy();
  // A follow-up would take the place of an answer that is only deferred.
  await request.reply({ text: t("setup.check.running") });
  const trials = new Trials(request);
  const report: string[] = [];
  const failed: string[] = [];
  for (const trial of TRIALS) {
    const mend = await request.waitFor(trials.outcomeOf(trial));
    const name = t(`setup.check.trial.${trial}`);
    report.push(mend ? `❌ **${name}:** ${markdownOf(t, mend)}` : `✅ ${name}`);
    if (mend) failed.push(trial);
  }
  await request.waitFor(trials.cleanUp());
  const message = {
    text: lines(
      failed.length > 0 ? t("setup.check.someFailed", { count: failed.length }) : t("setup.check.allWorked"),
      ...report,
      trials.leftOver && small(markdownOf(t, trials.leftOver)),
    ),
    rows: [failed.includes("followUp") ? [buttonToTry(t)] : []],
  };
  await request.waitFor(app.api.editAnswer(interaction, app.api.payloads.withoutPicture(message)));
}

export const checkRoutes = routes(checkControls, {
  tryButton(request) {
    const { t } = request;
    const field = { label: t("setup.check.field"), optional: true, short: true, most: 100 };
    return request.showForm({ id: checkControls.tryForm.id(), title: t("setup.check.trial.form"), fields: [field] });
  },
  tryForm(request) {
    const { t } = request;
    return request.show({
      text: lines(`✅ ${t("setup.check.trial.button")}`, `✅ ${t("setup.check.trial.form")}`, t("setup.check.next")),
    });
  },
});
