import { ApplicationCommandOptionType as Type } from "discord.js";
import { LRUCache } from "lru-cache";
import { splitControlId } from "../../lib/control.ts";
import { chunks } from "../../lib/lists.ts";
import { Refusal } from "../../lib/text/phrase.ts";
import { languageOf } from "../../lib/text/translate.ts";
import { commandControls, NEEDS, TABLE } from "../../tables/command-controls.ts";
import type { Button } from "../messages/components.ts";
import { bold, lines } from "../messages/markdown.ts";
import { Call } from "./call.ts";
import type { Commands } from "./command.ts";
import { type Command, findCommand } from "./command.ts";
import { FormAfterForm } from "./exchange.ts";
import { filledIn, MOST_FIELDS } from "./forms.ts";
import type { Given } from "./given.ts";
import { checkedValue, fieldOf, labelOf, shownValue } from "./option-fields.ts";
import type { Option } from "./options.ts";
import type { Request } from "./request.ts";
import { routes } from "./routes.ts";

// Every command as a button. Its options are asked for in forms of five fields, and its own handler does the rest.

const STEP = "call";

type NamedOption = [name: string, option: Option<unknown>];

/** Gives the id that its buttons and forms carry. */
export function keepCall({ store, userId }: Request, call: Call): number {
  return store.unflushed(() => store.confirmations.add({ userId, step: STEP, args: call, digest: "" }));
}

function keptCall({ store, userId, channelId }: Request, id: number): Call {
  const stored = store.confirmations.find(id, userId);
  if (stored?.step !== STEP) throw new Refusal("table.confirm.spent");
  const call = Call.parse(stored.args);
  if (call.channelId !== channelId) throw new Refusal("form.refuse.elsewhere", { channelId: call.channelId });
  return call;
}

/** It is kept no longer, so a second press does nothing. */
function takeCall(request: Request, id: number): Call {
  const call = keptCall(request, id);
  request.store.unflushed(() => request.store.confirmations.remove(id));
  return call;
}

type Filled = ReturnType<typeof filledIn>;

const filledOf = ({ interaction }: Request): Filled | undefined =>
  interaction.isModalSubmit() ? filledIn(interaction) : undefined;

export class CommandForms {
  /** By person and call. In memory only, since a form may be turned away because nothing can be stored. */
  private readonly unread = new LRUCache<string, Filled>({ max: 200, ttl: 60 * 60 * 1000 });

  readonly routes = routes(commandControls, {
    run: (request, path, preset) => this.run(request, this.pressedCall(request, path, preset)),
    view: (request, path, preset) => {
      request.footer.push({ id: commandControls.form.id(path, preset), label: request.t("form.options") });
      return this.run(request, this.pressedCall(request, path, preset));
    },
    form: (request, path, preset) => {
      const call = this.pressedCall(request, path, preset);
      return this.showPage(request, call, commandControls.callFilled.id(keepCall(request, call), 0), 0);
    },
    callForm: (request, id, page) => {
      const unread = this.unread.get(`${request.userId} ${id}`);
      const call = this.withFilledIn(keptCall(request, id), unread);
      const formId = commandControls.callFilled.id(unread ? keepCall(request, call) : id, page, "again");
      return this.showPage(request, call, formId, page);
    },
    callFilled: async (request, id, _, again) => {
      const call = this.withFilledIn(takeCall(request, id), filledOf(request));
      request.isPressedSpent = again !== undefined;
      if (this.pagesOf(call).length > 1) return this.showSummary(request, call);
      await this.run(request, call).catch((error: unknown) => {
        if (!(error instanceof FormAfterForm)) throw error;
        return this.showSummary(request, call);
      });
    },
    callRun: (request, id) => {
      const call = takeCall(request, id);
      request.isPressedSpent = true;
      return this.run(request, call);
    },
  });

  constructor(private readonly commands: Commands) {}

  runTyped(request: Request, path: string, given: Given): Promise<void> {
    return this.run(request, this.newCall(request, path, given));
  }

  /** For under a refusal of what came by forms: these open them again as they were sent. */
  changeButtons(request: Request): Button[] {
    const { call, interaction } = request;
    const wasFilledIn = interaction.isModalSubmit() || request.controlName === commandControls.callRun.name;
    return call && wasFilledIn ? this.pageButtons(request, call, keepCall(request, call)) : [];
  }

  /** For a form that is turned away unread: gives the button that opens it again as it was sent. */
  keepUnread(request: Request): Button[] {
    const { interaction, userId, t } = request;
    const { name, args } = splitControlId(interaction.isModalSubmit() ? interaction.customId : "");
    const sent = name === commandControls.callFilled.name ? commandControls.callFilled.read(args) : undefined;
    if (!sent) return [];
    this.unread.set(`${userId} ${sent[0]}`, filledOf(request));
    return [{ id: commandControls.callForm.id(sent[0], sent[1]), label: t("form.again") }];
  }

  /** The one way that a command is run. */
  private async run(request: Request, call: Call): Promise<void> {
    request.call = call;
    request.footer.push(...request.hooks.flatMap((hooks) => hooks.footerFor?.(request, call) ?? []));
    return this.commandAt(call.path).run(request, this.checked(request, call));
  }

  private commandAt(path: string): Command {
    const command = findCommand(this.commands, path);
    if (!command) throw new Refusal("table.refuse.unknownControl");
    return command;
  }

  private newCall({ t, channelId }: Request, path: string, given: Given): Call {
    const [english, hungarian] = this.commandAt(path).about;
    return { path, title: languageOf(t) === "hu" ? hungarian : english, given, settled: [], channelId };
  }

  private pressedCall(request: Request, path: string, preset = ""): Call {
    const { [NEEDS]: needs, [TABLE]: table, ...settled } = Object.fromEntries(new URLSearchParams(preset));
    const call = this.newCall(request, path, Object.fromEntries(Object.entries(settled).filter(([, value]) => value)));
    const isNamedByButton = request.pressedLabel !== request.t("form.options");
    const title = (isNamedByButton && request.pressedLabel) || call.title;
    return { ...call, title, settled: Object.keys(settled), needs, tableId: table ? Number(table) : undefined };
  }

  /** The options that are still open, a form's worth at a time. The required ones come first. */
  private pagesOf({ path, settled }: Call): NamedOption[][] {
    const open = Object.entries(this.commandAt(path).options).filter(([name]) => !settled.includes(name));
    return chunks(open, MOST_FIELDS);
  }

  private checked({ t }: Request, { path, given }: Call): Given {
    return Object.fromEntries(
      Object.entries(this.commandAt(path).options).flatMap(([name, option]) => {
        const value = given[name];
        return value === undefined ? [] : [[name, checkedValue(t, option.define(name), value)]];
      }),
    );
  }

  private withFilledIn(call: Call, filled?: Filled): Call {
    const { options } = this.commandAt(call.path);
    const given = { ...call.given };
    for (const [name, value] of filled ?? []) {
      const type = options[name]?.define(name).type;
      // A box that is not ticked stands for an option that is left out.
      if (value !== undefined && value !== false) given[name] = value;
      else if (type !== Type.Role && type !== Type.Attachment) delete given[name];
    }
    return { ...call, given };
  }

  private showPage(request: Request, call: Call, formId: string, page: number): Promise<void> {
    const options = this.pagesOf(call)[page];
    if (!options) throw new Refusal("table.refuse.unknownControl");
    // Suggestions may depend on the table that the call is about.
    request.call = call;
    const fields = options.map(([name, option]) => fieldOf(request, name, option, call.given, call.needs));
    return request.showForm({ id: formId, title: call.title, fields });
  }

  private pageButtons({ t }: Request, call: Call, id: number): Button[] {
    return this.pagesOf(call).map((options, page) => {
      const names = options.map(([name, option]) => labelOf(t, option.define(name))).join(", ");
      return { id: commandControls.callForm.id(id, page), label: page === 0 ? t("form.change") : `+ ${names}` };
    });
  }

  /** What is set so far, for a command with more options than one form holds, or one that opens a form of its own. */
  private showSummary(request: Request, call: Call): Promise<void> {
    const { t } = request;
    request.call = call;
    const given = this.checked(request, call);
    const set = this.pagesOf(call)
      .flat()
      .filter(([name]) => name in given)
      .map(([name, option]) => `${labelOf(t, option.define(name))}: ${shownValue(request, name, option, given)}`);
    const id = keepCall(request, call);
    const buttons = this.pageButtons(request, call, id);
    const run: Button = { id: commandControls.callRun.id(id), label: t("form.run"), style: "good" };
    return request.show({
      text: lines(bold(call.title), ...(set.length > 0 ? set : [t("form.defaults")])),
      rows: [[run, ...buttons.slice(0, 1)], ...buttons.slice(1).map((button) => [button])],
    });
  }
}
