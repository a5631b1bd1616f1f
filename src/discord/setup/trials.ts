import { RESTJSONErrorCodes } from "discord.js";
import { controls } from "../../lib/control.ts";
import { type Phrase, phrase, Refusal } from "../../lib/text/phrase.ts";
import type { Translate } from "../../lib/text/translate.ts";
import { DmsArePaused } from "../delivery/dm-pause.ts";
import { dmChannelOf, isClosedDm } from "../delivery/dms.ts";
import type { Request } from "../interactions/request.ts";
import type { Button } from "../messages/components.ts";
import type { Message } from "../messages/message.ts";
import { reviewPicture } from "../pictures/review.ts";
import type { Api } from "../rest/api.ts";
import { errorCode } from "../rest/send.ts";
import { missingPermissions, NEEDED, type Permission } from "./permissions.ts";
import {
  hasThreads,
  isForum,
  isShutOut,
  neededForThread,
  neededHere,
  openThread,
  threadObstacle,
  threadParentOf,
} from "./places.ts";

const RECENT_MESSAGES = 20;

/** Does each thing that the bot relies on, for real, in the channel of a request that has been answered. */
export class Trials {
  /** Set if something that it made could not be taken away. */
  leftOver: Phrase | null = null;
  private readonly posted: { channelId: string; id: string }[] = [];
  private readonly api: Api;
  private readonly text: string;

  constructor(private readonly request: Request) {
    this.api = request.app.api;
    this.text = request.t("setup.check.sample");
  }

  /** Null if it worked, and otherwise how to mend it. */
  async outcomeOf(trial: Trial): Promise<Phrase | null> {
    try {
      await this[trial]();
      return null;
    } catch (error) {
      if (error instanceof Refusal) return error.phrase;
      if (error instanceof DmsArePaused) return phrase("setup.check.mend.dmsPaused");
      if (isClosedDm(error)) return phrase("setup.check.mend.dmsClosed");
      const code = errorCode(error);
      if (code === RESTJSONErrorCodes.MessageWasBlockedByAutomaticModeration) return phrase("setup.check.mend.autoMod");
      if (isShutOut(error)) return threadObstacle(this.request) ?? phrase("setup.check.mend.shutOut");
      this.request.app.log.warn({ error, trial }, "a trial failed");
      return code === null ? phrase("setup.check.mend.noAnswer") : phrase("setup.check.mend.refused", { code });
    }
  }

  async cleanUp(): Promise<void> {
    for (const { channelId, id } of this.posted.splice(0))
      await this.api.remove(channelId, id).catch(() => {
        this.leftOver = phrase("setup.check.messageStays");
      });
  }

  private insistOn(needed: readonly Permission[]): void {
    const names = missingPermissions(this.request, needed);
    if (names) throw new Refusal("setup.check.mend.permissions", { names });
  }

  private async postTo(channelId: string, message: Message): Promise<void> {
    const nonce = `${this.request.interaction.id}+${this.posted.length}`;
    this.posted.push({ channelId, id: await this.api.post(channelId, message, nonce) });
  }

  /** The sample that the first trial posted. */
  private get sampleId(): string {
    const sample = this.posted.find(({ channelId }) => channelId === this.request.channelId);
    if (!sample) throw new Refusal("setup.check.mend.needsPost");
    return sample.id;
  }

  private async commands(): Promise<void> {
    if (!this.request.app.registration.isCurrent) throw new Refusal("setup.check.mend.commands");
  }

  private async post(): Promise<void> {
    this.insistOn(neededHere(this.request).filter((name) => name !== "EmbedLinks" && name !== "AttachFiles"));
    await this.postTo(this.request.channelId, { text: this.text });
  }

  private async edit(): Promise<void> {
    await this.api.edit(this.request.channelId, this.sampleId, { text: `${this.text} ✓` });
  }

  private async picture(): Promise<void> {
    const id = this.sampleId;
    this.insistOn(["EmbedLinks", "AttachFiles"]);
    const picture = reviewPicture({ goal: 40, points: [] });
    // An ordinary message would go without its picture, and say nothing.
    await this.api.payloads.painter.paint(picture).catch(() => Promise.reject(new Refusal("setup.check.mend.painter")));
    await this.upload(id, { box: { text: this.text }, picture });
  }

  private async file(): Promise<void> {
    const id = this.sampleId;
    this.insistOn(["AttachFiles"]);
    const files = [{ name: `${this.request.t("setup.check.fileName")}.txt`, data: this.text }];
    await this.upload(id, { text: this.text, files });
  }

  private async upload(messageId: string, message: Message): Promise<void> {
    const { channelId } = this.request;
    await this.api.edit(channelId, messageId, message);
    if (this.api.payloads.isUploadLimited(channelId)) throw new Refusal("setup.check.mend.uploads");
  }

  private async history(): Promise<void> {
    const id = this.sampleId;
    this.insistOn(NEEDED.history);
    const latest = await this.api.latest(this.request.channelId, RECENT_MESSAGES);
    if (!latest.some((message) => message.id === id)) throw new Refusal("setup.check.mend.shutOut");
  }

  private async thread(): Promise<void> {
    const { app, interaction } = this.request;
    const parentId = threadParentOf(this.request);
    if (!hasThreads(app, parentId)) throw new Refusal("setup.check.mend.voice");
    this.insistOn(neededForThread(this.request));
    const threadId = await openThread(app, parentId, this.text);
    try {
      await this.api.remove(threadId, await this.api.post(threadId, { text: this.text }, `${interaction.id}+t`));
    } finally {
      await this.putAway(threadId, parentId).catch(() => {
        this.leftOver = phrase("setup.check.threadStays");
      });
    }
  }

  /** Even its maker may not delete a thread without Manage Threads, which the bot does not ask for. */
  private async putAway(threadId: string, parentId: string): Promise<void> {
    const { app, interaction } = this.request;
    if (interaction.appPermissions.has("ManageThreads")) await this.api.removeThread(threadId);
    else {
      await this.api.archiveThread(threadId);
      this.leftOver = phrase("setup.check.threadStays");
    }
    if (isForum(app, parentId)) return;
    // Discord has announced the thread in its channel, in the bot's name.
    for (const { id, author, content } of await this.api.latest(parentId, RECENT_MESSAGES))
      if (author.id === interaction.applicationId && content === this.text && !this.posted.some((own) => own.id === id))
        this.posted.push({ channelId: parentId, id });
  }

  private async dm(): Promise<void> {
    const { app, userId } = this.request;
    await app.dmPause.guard(async () => this.postTo(await dmChannelOf(app, userId), { text: this.text }));
  }

  /** It carries the button, so it stays. */
  private async followUp(): Promise<void> {
    const { interaction, t } = this.request;
    await this.api.followUp(interaction, { text: t("setup.check.lastStep"), rows: [[buttonToTry(t)]] }, "private");
  }
}

export const TRIALS = ["commands", "post", "edit", "picture", "file", "history", "thread", "dm", "followUp"] as const;
type Trial = (typeof TRIALS)[number];

export const buttonToTry = (t: Translate): Button => ({
  id: checkControls.tryButton.id(),
  label: t("setup.check.button"),
  style: "main",
});

export const checkControls = controls({ tryButton: [], tryForm: [] });
