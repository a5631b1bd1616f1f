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
import { CommandForms, reopenButtons } from "./command-forms.ts";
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

/** Takes each event from Discord to its handler, and turns whatever goes wrong into a private message. */
export class Router {
  onOverload: () => void = () => {};
  readonly clock = new DiscordClock();
  private readonly intake = new Intake();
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

  async onInteraction(interaction: Interaction): Promise<void> {
    if (!this.isNew(interaction.id)) return;
    await this.intake.turn();
    const age = this.clock.ageOf(interaction.createdTimestamp);
    // Saying no takes a fraction of the time, so those who wait behind it can still be served.
    const isShed = this.intake.isCrowded && age > this.answerDueMs / 2;
    if (isShed) this.onOverload();
    // Discord would refuse any answer, and trying costs the time in which the next could have had one.
    if (isShed && age > this.answerDueMs) return;
    this.app.homeServers.saw(interaction);
    const request = new Request(this.app, interaction, this.hooks);
    if (interaction.isAutocomplete()) {
      const choices =
        !isShed && !request.isStranger && this.app.guard.allows(request.userId, SUGGESTION_COST)
          ? suggestions(this.commands, request, interaction)
          : [];
      return this.app.api.answer(interaction, InteractionResponseType.ApplicationCommandAutocompleteResult, {
        choices,
      });
    }
    const { writePause } = this.app;
    if (writePause.isOn) await within(this.answerDueMs / 2 - age, writePause.end());
    if (writePause.isOn) return this.turnAway(request, "table.refuse.writePause");
    if (request.inDm) noteOpenDms(this.app, request.userId);
    if (age > this.answerDueMs - ANSWER_TRAVEL_MS) return this.turnAwayLate(request, age);
    if (isShed) return this.turnAway(request, "table.refuse.late");
    if (!this.app.guard.allows(request.userId)) return this.turnAway(request, "table.refuse.flood");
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

  /** Discord shows it as failed, or is about to, and its maker may well try again. */
  private async turnAwayLate(request: Request, age: number): Promise<void> {
    await this.turnAway(request, "table.refuse.late");
    if (age > this.answerDueMs) this.clock.forget();
  }

  private turnAway(request: Request, why: TextKey): Promise<void> {
    request.keepTyped();
    return request.reply({ text: request.t(why), rows: [reopenButtons(request)] });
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

function suggestions(
  commands: Commands,
  request: Request,
  interaction: AutocompleteInteraction,
): { name: string; value: string | number }[] {
  const focused = interaction.options.getFocused(true);
  const suggest = findCommand(commands, pathOf(interaction))?.options[focused.name]?.suggest;
  const found = matching(request, suggest, typedIn(interaction), String(focused.value));
  const isNumber = focused.type === ApplicationCommandOptionType.Integer;
  return isNumber ? found.map(({ name, value }) => ({ name, value: Number(value) })) : found;
}
