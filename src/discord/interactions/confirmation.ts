import { createHash } from "node:crypto";
import type * as z from "zod";
import { control, controls, wholeNumber } from "../../lib/control.ts";
import { type Phrase, Refusal, settled, translate } from "../../lib/text/phrase.ts";
import type { Button } from "../messages/components.ts";
import { longMessage } from "../messages/long-message.ts";
import type { Message } from "../messages/message.ts";
import type { Request } from "./request.ts";
import { type Route, routes } from "./routes.ts";

// Every step that is hard to take back goes through here. It is shown first, and its button then does exactly what
// was shown, once, or nothing.

/** What a step would do if it were taken now. */
export interface Preview {
  lines: Phrase[];
  button: Phrase;
  /** Whatever else must not have changed by the time of the press, though the lines do not spell it out. */
  facts?: unknown;
  /** In place of the Cancel button. */
  otherwise?: Button[];
}

interface Step<Args, Shown extends Preview> {
  /** The name of its button's control. */
  name: string;
  /** They are stored until the press. */
  args: z.ZodType<Args>;
  /** Checks the asker's right and changes nothing. It runs again at the press. */
  preview(request: Request, args: Args): Shown | Promise<Shown>;
  /** Nothing comes between this and a preview that awaits nothing. After any other, check `shown` as you write. */
  carryOut(request: Request, args: Args, shown: Shown): Promise<void>;
}

type Asked = Pick<Request, "store" | "t" | "userId">;

export interface ConfirmedStep<Args> {
  /** Answers with the preview and its buttons. */
  ask(request: Request, args: Args): Promise<void>;
  /** The same message, for a caller that has made the preview already. */
  question(asked: Asked, args: Args, preview: Preview): Message;
  routes: Route[];
}

export const confirmationControls = controls({ decline: [wholeNumber] });

const digestOf = ({ lines, facts }: Preview): string =>
  createHash("sha256")
    .update(JSON.stringify([lines.map(settled), facts]))
    .digest("base64url");

export function confirmedStep<Args extends NonNullable<unknown>, Shown extends Preview>(
  step: Step<Args, Shown>,
): ConfirmedStep<Args> {
  const button = control(step.name, [wholeNumber]);
  /** The questions whose slow preview is running, so that a second press cannot write over the answer to the first. */
  const underWay = new Set<number>();

  function question({ store, t, userId }: Asked, args: Args, preview: Preview): Message {
    const id = store.unflushed(() =>
      store.confirmations.add({ userId, step: step.name, args, digest: digestOf(preview) }),
    );
    const yes: Button = { id: button.id(id), label: translate(t, preview.button), style: "grave" };
    const no = preview.otherwise ?? [{ id: confirmationControls.decline.id(id), label: t("table.confirm.cancel") }];
    return { ...longMessage(t, preview.lines, t("table.file.preview")), rows: [[yes, ...no]] };
  }

  async function confirm(request: Request, id: number): Promise<void> {
    const { store, userId } = request;
    const stored = store.confirmations.find(id, userId);
    if (stored?.step !== step.name || underWay.has(id)) throw new Refusal("table.confirm.spent");
    const args = step.args.parse(stored.args);
    let now: Shown;
    underWay.add(id);
    request.isPressedSpent = true;
    try {
      const previewing = step.preview(request, args);
      now = previewing instanceof Promise ? await previewing : previewing;
    } catch (error) {
      // The question stays for another try, such as after a busy moment.
      request.isPressedSpent = false;
      throw error;
    } finally {
      underWay.delete(id);
    }
    if (!store.unflushed(() => store.confirmations.remove(stored.id))) throw new Refusal("table.confirm.spent");
    if (digestOf(now) === stored.digest) return step.carryOut(request, args, now);
    // The new question is a message of its own, so that the second half of a double tap cannot land on its button.
    await request.show({ text: request.t("table.confirm.changed") });
    await request.reply(question(request, args, now));
  }

  return {
    async ask(request, args) {
      await request.show(question(request, args, await step.preview(request, args)));
    },
    question,
    routes: routes({ button }, { button: confirm }),
  };
}

export const confirmationRoutes = routes(confirmationControls, {
  decline(request, id) {
    const { store, userId } = request;
    const stored = store.confirmations.find(id, userId);
    if (!stored) throw new Refusal("table.confirm.spent");
    store.unflushed(() => store.confirmations.remove(stored.id));
    return request.show({ text: request.t("table.confirm.cancelled") });
  },
});
