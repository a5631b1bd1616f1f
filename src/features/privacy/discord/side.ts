import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import type { App } from "../../../discord/context.ts";
import { confirmedStep, type Preview } from "../../../discord/interactions/confirmation.ts";
import type { Request } from "../../../discord/interactions/request.ts";
import { lines } from "../../../discord/messages/markdown.ts";
import { MAX_UPLOAD_BYTES, type Message } from "../../../discord/messages/message.ts";
import type { DiscordSide } from "../../../discord/side.ts";
import { type Phrase, phrase, Refusal } from "../../../lib/text/phrase.ts";
import { lastingDescriptorOf } from "../../../store/overwrite-deleted.ts";
import { privacyJobs } from "../jobs.ts";
import { confirmationsAbout } from "../names.ts";
import type { ErasurePreview } from "../preview.ts";
import { WIPE_RETRIES } from "../wipe.ts";

const HOUR = 60 * 60 * 1000;
/** Each stops the bot for a moment. The host's command line has no limit. */
const MOST_ERASURES_AN_HOUR = 10;

export function privacyNotice({ app, t }: Request): Message {
  const { contact, backupDays } = app.host;
  const backups = backupDays ? t("privacy.backups", { count: backupDays }) : t("privacy.noBackups");
  // The host's own words, which may well be a link or a mention.
  return {
    text: lines(t("privacy.notice"), backups, contact ? t("privacy.contact", { contact }) : t("privacy.noContact")),
  };
}

export async function replyWithExport(request: Request): Promise<void> {
  const { t, userId } = request;
  const { bytes, isPacked } = await request.offload(privacyJobs.exportPerson, { userId, mostBytes: MAX_UPLOAD_BYTES });
  if (bytes.length > MAX_UPLOAD_BYTES) throw new Refusal("privacy.refuse.tooLarge");
  const name = `${t("privacy.fileName")}.json${isPacked ? ".gz" : ""}`;
  await request.reply({ text: t("privacy.exported"), files: [{ name, data: Buffer.from(bytes) }] });
}

function alwaysErased({ talk, freeRolls }: ErasurePreview): Phrase {
  if (talk > 0) return phrase(`privacy.erase.${freeRolls > 0 ? "withBoth" : "withTalk"}`, { talk, freeRolls });
  return phrase(`privacy.erase.${freeRolls > 0 ? "withRolls" : "always"}`, { freeRolls });
}

function previewOf(facts: ErasurePreview): Preview & { facts: ErasurePreview } {
  const { guildIds, games, lobbies, losses } = facts;
  return {
    lines: [
      phrase("privacy.erase.heading", { count: guildIds.length }),
      alwaysErased(facts),
      ...losses.flatMap((loss) => loss.lines),
      games > 0 && phrase("privacy.erase.games", { count: games }),
      lobbies > 0 && phrase("privacy.erase.lobbies"),
      phrase("privacy.erase.remains"),
    ].filter((line) => line !== false),
    button: phrase("privacy.erase.button"),
    facts,
  };
}

function checkHourlyLimit({ store }: Request): void {
  if (store.erasures.countSince(store.now() - HOUR) >= MOST_ERASURES_AN_HOUR)
    throw new Refusal("privacy.refuse.tooMany");
}

const wipe = ({ pool, store: { sqlite } }: App): Promise<boolean> =>
  pool.withWriter(sqlite.name, (write) => write(privacyJobs.wipeFiles, lastingDescriptorOf(sqlite.name)));

async function wipeOnceFree(app: App): Promise<boolean> {
  for (let tries = 0; tries < WIPE_RETRIES.count; tries += 1) {
    if (await wipe(app)) return true;
    await sleep(WIPE_RETRIES.pauseMs);
  }
  return wipe(app);
}

/** False if their traces are still in the files. */
async function erase(request: Request, shown: ErasurePreview): Promise<boolean> {
  const { app, store, interaction, userId, person } = request;
  // Send no follow-up notice: it would store the erased person's id again.
  request.needsNoLaterWord = true;
  const alsoCalled = [person.name, interaction.user.displayName];
  await request.waitFor(
    app.pool.withWriter(store.sqlite.name, (write) => {
      checkHourlyLimit(request);
      return app.writePause.during(() =>
        write(privacyJobs.erasePerson, { userId, alsoCalled, shown, now: store.now() }),
      );
    }),
  );
  app.homeServers.forget(userId);
  return request.waitFor(wipeOnceFree(app));
}

const erasure = confirmedStep({
  name: "erase",
  args: z.object({}),
  async preview(request) {
    const { app, store, userId } = request;
    const outline = await request.offload(privacyJobs.previewErasure, { userId });
    // The question is written next, which must not wait for the database while someone else is being erased.
    await request.waitFor(app.writePause.end());
    if (outline.isEmpty) {
      // An open question is nothing to ask about, but it has their id.
      if (confirmationsAbout(store, userId).length > 0) await erase(request, outline);
      throw new Refusal("privacy.refuse.nothing");
    }
    checkHourlyLimit(request);
    return previewOf(outline);
  },
  async carryOut(request, _, { facts }) {
    const { t } = request;
    const isWiped = await erase(request, facts);
    request.isStored = true;
    await request.reply({ text: lines(t("privacy.erase.done"), !isWiped && t("privacy.erase.wipeDue")) });
  },
});

export const offerErasure = (request: Request): Promise<void> => erasure.ask(request, {});

export const side: DiscordSide = { routes: erasure.routes, hooks: (app) => ({ upkeep: () => wipeIfDue(app) }) };

/** For an erasure that a crash, a full disk or a long reader left half done. */
async function wipeIfDue(app: App): Promise<void> {
  if (app.store.erasures.lastUnwiped() === undefined) return;
  if (!(await wipe(app)))
    app.log.warn("erased rows are still in the files: a reader is in the way, or `negyvenes doctor` says what is");
}
