import * as z from "zod";
import { messageBody } from "./message.ts";
import { modal } from "./modal.ts";
import { text } from "./rules.ts";

const suggestion = z.object({ name: text(100), value: z.union([z.string().max(100), z.number()]) });

export const Callback = { message: 4, defer: 5, deferUpdate: 6, update: 7, suggestions: 8, modal: 9 } as const;

export const callbackBody = z.discriminatedUnion("type", [
  z.object({ type: z.literal(Callback.message), data: messageBody }),
  z.object({ type: z.literal(Callback.defer), data: messageBody.pick({ flags: true }).nullish() }),
  z.object({ type: z.literal(Callback.deferUpdate) }),
  z.object({ type: z.literal(Callback.update), data: messageBody.nullish() }),
  z.object({ type: z.literal(Callback.suggestions), data: z.object({ choices: z.array(suggestion).max(25) }) }),
  z.object({ type: z.literal(Callback.modal), data: modal }),
]);

export type CallbackBody = z.output<typeof callbackBody>;
export type Suggestion = z.output<typeof suggestion>;
