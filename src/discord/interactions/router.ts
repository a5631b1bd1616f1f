import {
  ApplicationCommandOptionType,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type Interaction,
  InteractionResponseType,
} from "discord.js";
import { LRUCache } from "lru-cache";
import { DECLARED_CONTROLS, splitControlId } from "../../lib/control.ts";
import { type Phrase, phrase, Refusal } from "../../lib/text/phrase.ts";
import type { TextKey } from "../../lib/text/translate.ts";
import { isRefusedWrite } from "../../store/database.ts";
import { firstAnswer } from "../../tables/hooks.ts";
import type { App } from "../context.ts";
import { noteOpenDms } from "../delivery/dms.ts";
import type { DirectMessage } from "../hooks.ts";
import { lines, markdownOf } from "../messages/markdown.ts";
import type { Message } from "../messages/message.ts";
import { within } from "../rest/send.ts";
import { inviteLink } from "../setup/permissions.ts";
import type { DiscordSide } from "../side.ts";
import { currentPanel } from "../table/list.ts";
import { keepDmLast } from "../table/seat-dm.ts";
import type { Commands } from "./command.ts";
import { findCommand } from "./command.ts";
import { CommandForms } from "./command-forms.ts";
import { DiscordClock } from "./discord-clock.ts";
import { typedIn } from "./given.ts";
import { Intake } from "./intake.ts";
import type { RequestHooks } from "./request.ts";
import { Request } from "./request.ts";
import { type Route, routesByName } from "./routes.ts";
import { matching } from "./suggestions.ts";
import { tellItWasStored } from "./unanswered.ts";

const REMEMBERED_EVENTS = 20_000;
const ANSWER_TRAVEL_MS = 200;
const SUGGESTION_COST = 0.1;
/** A reply to a plain DM counts against the bot's 50 requests a second. */
const DM_COST = 3;

type Choice = { name: string; value: string | number };

/** Takes each event from Discord to its handler, and turns whatever goes wrong into a private message. */
export class Router {
  onOverload: () => void = () => {};
  readonly clock = new DiscordClock();
  private readonly intake = new Intake();
  private readonly inLine = new Set<Interaction>();
  /** By the flooder's id. */
  private readonly lastRefusals = new Map<string, Promise<void>>();
  /** A resumed gateway can deliver an event again. */
  private readonly seen = new LRUCache<string, true>({ max: REMEMBERED_EVENTS });

  private readonly routes: Map<string, Route>;
  private readonly forms: CommandForms;
  private readonly hooks: RequestHooks[];

  constructor(
    private readonly app: App,

    private readonly commands: Commands,
    sides: readonly DiscordSide[],
    private readonly answerDueMs: number,
  ) {
    this.forms = new CommandForms(commands);
    this.routes = routesByName([...this.forms.routes, ...sides.flatMap(({ routes }) => routes)], DECLARED_CONTROLS);
    this.hooks = sides.flatMap(({ requestHooks }) => requestHooks ?? []);
  }

  /** How long ago the oldest press that still waits was made. A deadline that has passed since must wait for it. */
  get longestWaitMs(): number {
    const [oldest] = this.inLine;
    return oldest ? this.ageOf(oldest) : 0;
  }

  async onInteraction(interaction: Interaction): Promise<void> {
    if (!this.isNew(interaction.id)) return;
    const { guard, writePause, homeServers } = this.app;
    // The clock learns most from a stamp that has just arrived.
    this.ageOf(interaction);
    if (!guard.allows(interaction.user.id, interaction.isAutocomplete() ? SUGGESTION_COST : 1))
      return this.refuseFlood(interaction);

    this.inLine.add(interaction);
    await this.intake.turn(() => {
      const patienceMs = writePause.isOn ? this.answerDueMs / 2 - this.ageOf(interaction) : 0;
      return patienceMs > 0 ? within(patienceMs, writePause.end()) : undefined;
    });
    this.inLine.delete(interaction);

    homeServers.saw(interaction);
    // It is made after the wait, or it would take what others have stored meanwhile for its own.
    const request = new Request(this.app, interaction, this.hooks);
    const age = this.ageOf(interaction);
    // Saying no takes a fraction of the time, so those who wait behind it can still be served.
    const isShed = this.intake.isCrowded && age > this.answerDueMs / 2;
    const isLate = isShed || age > this.answerDueMs - ANSWER_TRAVEL_MS;
    if (isLate) this.onOverload();
    // Discord would refuse any answer, and trying costs the time in which the next could have had one.
    if (isShed && age > this.answerDueMs) return request.keepTyped();
    if (writePause.isOn) return this.turnAway(request, "table.refuse.writePause");
    if (isLate) return this.turnAwayLate(request, age);
    if (interaction.isAutocomplete())
      return this.suggest(interaction, request.isStranger ? [] : suggestions(this.commands, request, interaction));
    return this.serve(request);
  }

  private async serve(request: Request): Promise<void> {
    if (request.inDm) noteOpenDms(this.app, request.userId);
    try {
      await request.waitFor(this.dispatch(request));
    } catch (error) {
      if (request.isStored) {
        this.app.log.error({ error }, "a request failed after it was stored");
        await tellItWasStored(request);
      } else {
        request.keepTyped();
        request.footer = [];
        await request.reply(this.failure(request, error));
      }
    }
    await request.addPicture();
    await keepDmLast(request);
    if (request.call) for (const hooks of this.hooks) hooks.onCommand?.(request);
  }

  async onDm(dm: DirectMessage): Promise<void> {
    const { id, channelId, from } = dm;
    if (!this.isNew(id) || !this.app.guard.allows(from.userId, DM_COST)) return;
    noteOpenDms(this.app, from.userId);

    const t = this.app.homeServers.translatorFor(from.userId);
    let reply: Message | undefined;
    try {
      reply = await firstAnswer(this.app, (hooks) => hooks.answerDm?.(t, dm));
    } catch (error) {
      reply = { text: markdownOf(t, this.explain(error)) };
    }
    if (reply) await this.app.api.post(channelId, reply, id);
  }

  private ageOf({ createdTimestamp }: Interaction): number {
    return this.clock.ageOf(createdTimestamp);
  }

  /**
   * A flood takes no place in the line, where it would turn others away and stop the clocks. Its sender gets one refusal
   * at a time, and none that would come too late.
   */
  private async refuseFlood(interaction: Interaction): Promise<void> {
    const userId = interaction.user.id;
    const refusal = (this.lastRefusals.get(userId) ?? Promise.resolve()).then(() => {
      const request = new Request(this.app, interaction, this.hooks);
      if (this.ageOf(interaction) > this.answerDueMs) return request.keepTyped();
      return this.turnAway(request, "table.refuse.flood");
    });
    const over = refusal.catch(() => {});
    this.lastRefusals.set(userId, over);
    await over;
    if (this.lastRefusals.get(userId) === over) this.lastRefusals.delete(userId);
    return refusal;
  }

  /** Discord shows it as failed, or is about to, and its maker may well try again. */
  private async turnAwayLate(request: Request, age: number): Promise<void> {
    await this.turnAway(request, "table.refuse.late");
    if (age > this.answerDueMs) this.clock.forget();
  }

  private turnAway(request: Request, why: TextKey): Promise<void> {
    if (request.interaction.isAutocomplete()) return this.suggest(request.interaction, []);
    request.keepTyped();
    return request.reply({ text: request.t(why), rows: [this.forms.keepUnread(request)] });
  }

  private suggest(interaction: AutocompleteInteraction, choices: Choice[]): Promise<void> {
    return this.app.api.answer(interaction, InteractionResponseType.ApplicationCommandAutocompleteResult, { choices });
  }

  private async dispatch(request: Request): Promise<void> {
    const { interaction } = request;
    if (request.isStranger)
      return request.reply({
        text: request.t("setup.place.notMember", { link: inviteLink(interaction.applicationId) }),
      });
    if (interaction.isChatInputCommand())
      return this.forms.runTyped(request, pathOf(interaction), typedIn(interaction));
    if (!interaction.isMessageComponent() && !interaction.isModalSubmit())
      throw new Refusal("table.refuse.unknownControl");
    const { name, args } = splitControlId(interaction.customId);
    const route = this.routes.get(name);
    if (interaction.isModalSubmit()) this.app.refusedForms.forget(request.userId, interaction.customId);
    request.footer = this.hooks.flatMap((hooks) => hooks.footerFor?.(request) ?? []);
    const handling = route?.handle(request, args);
    if (handling) return handling;
    const panel = (route?.currentPanel ?? currentPanel)(request);
    return request.reply({ ...panel, text: lines(request.t("table.outdated"), panel.text) });
  }

  /** What went wrong, and for a refusal the ways on from there. */
  private failure(request: Request, error: unknown): Message {
    const text = markdownOf(request.t, this.explain(error));
    if (!(error instanceof Refusal)) return { text };
    try {
      const { line, rows = [] } = firstAnswer(request, (hooks) => hooks.remediesFor?.(request, error.phrase)) ?? {};
      return {
        text: lines(text, line && markdownOf(request.t, line)),
        rows: [...rows, this.forms.changeButtons(request)],
      };
    } catch (failure) {
      // The ways on are stored, and a full disk must not cost the refusal too.
      if (!isRefusedWrite(failure)) throw failure;
      return { text };
    }
  }

  private explain(error: unknown): Phrase {
    if (error instanceof Refusal) return error.phrase;
    this.app.log.error({ error }, "a request failed");
    return phrase(isRefusedWrite(error) ? "table.refuse.storage" : "table.refuse.failure");
  }

  private isNew(id: string): boolean {
    if (this.seen.has(id)) return false;
    this.seen.set(id, true);
    return true;
  }
}

const pathOf = ({ commandName, options }: ChatInputCommandInteraction | AutocompleteInteraction): string =>
  [commandName, options.getSubcommand(false)].filter(Boolean).join(" ");

function suggestions(commands: Commands, request: Request, interaction: AutocompleteInteraction): Choice[] {
  const focused = interaction.options.getFocused(true);
  const suggest = findCommand(commands, pathOf(interaction))?.options[focused.name]?.suggest;
  const found = matching(request, suggest, typedIn(interaction), String(focused.value));
  const isNumber = focused.type === ApplicationCommandOptionType.Integer;
  return isNumber ? found.map(({ name, value }) => ({ name, value: Number(value) })) : found;
}
