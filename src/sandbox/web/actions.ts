import { ImpossibleAction } from "../errors.ts";
import type { Action, FieldValues, FormAnswer, Result, SentFile } from "../protocol.ts";
import { OptionType } from "../schemas/commands.ts";
import { leavesOf } from "../world/command-names.ts";
import type { Answer } from "../world/interaction.ts";
import type { OptionValue, OptionValues } from "../world/invocation.ts";
import type { Message, Modal, Upload } from "../world/message.ts";
import type { Person } from "../world/person.ts";
import type { FormValues } from "../world/submission.ts";
import { formView } from "./form-view.ts";
import type { ShownServer } from "./view.ts";

const DONE: Result = { kind: "done" };

/** Throws an `ImpossibleAction` for what the person's client would not let them do. */
export async function perform(shown: ShownServer, person: Person, action: Action): Promise<Result> {
  if (action.kind === "closeDms") {
    person.dmsClosed = action.closed;
    shown.world.emit("change", { kind: "channel" });
    return DONE;
  }
  if (action.kind === "submit") {
    return resultOf(shown, await person.submit(openForm(person, action.customId), formValues(action.fields)));
  }

  const channel = found(shown.world.channels.get(action.channelId), "channel");
  const message = (id: string): Message => found(channel.messages.get(id), "message");
  switch (action.kind) {
    case "say":
      await person.say(channel, action.text);
      return DONE;
    case "command":
      return resultOf(
        shown,
        await person.command(channel, action.path, optionValues(shown, action.path, action.values)),
      );
    case "suggest": {
      const filled = optionValues(shown, action.path, action.values);
      const suggestions = await person.autocomplete(channel, action.path, action.focused, action.typed, filled);
      return { kind: "suggestions", suggestions };
    }
    case "press":
      return resultOf(shown, await person.press(message(action.messageId), action.customId));
    case "select":
      return resultOf(shown, await person.select(message(action.messageId), action.customId, action.values));
    case "dismiss":
      person.dismiss(message(action.messageId));
      return DONE;
  }
}

function found<Thing>(thing: Thing | undefined, what: string): Thing {
  if (thing === undefined) throw new ImpossibleAction(`there is no such ${what}`);
  return thing;
}

function openForm({ received }: Person, customId: string): Modal {
  const forms = received.flatMap((shown) => (shown.kind === "modal" ? [shown.modal] : []));
  const form = forms.findLast((modal) => modal.customId === customId);
  return found(form, "form");
}

function resultOf({ world }: ShownServer, answer: Answer): Result {
  if (answer.kind === "timeout") return { kind: "timeout" };
  if (answer.kind !== "modal") return DONE;
  const channel = found(world.channels.get(answer.modal.channelId), "channel");
  return { kind: "form", form: formView(world, channel, answer.modal) };
}

function uploadOf({ name, base64 }: SentFile): Upload {
  return { name, bytes: Buffer.from(base64, "base64") };
}

function formValues(answers: Record<string, FormAnswer>): FormValues {
  const convert = (answer: FormAnswer) =>
    Array.isArray(answer) ? answer.map((item) => (typeof item === "string" ? item : uploadOf(item))) : answer;
  return Object.fromEntries(Object.entries(answers).map(([id, answer]) => [id, convert(answer)]));
}

/** The page sends every value as a text or a file; the command says what each one means. */
function optionValues({ world, guild }: ShownServer, path: string, values: FieldValues): OptionValues {
  const leaf = leavesOf(world.commands.values()).find((it) => it.path === path);
  const { options } = found(leaf, "command");
  const convert = (name: string, value: FieldValues[string]): OptionValue => {
    if (typeof value !== "string") return uploadOf(value);
    switch (options.find((option) => option.name === name)?.type) {
      case OptionType.integer:
      case OptionType.number:
        return Number(value);
      case OptionType.boolean:
        return value === "true";
      case OptionType.user:
        return found(world.people.get(value), "person");
      case OptionType.role:
        return found(guild.roles.get(value), "role");
      default:
        return value;
    }
  };
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, convert(name, value)]));
}
