import * as z from "zod";
import { confirmedStep } from "../../../discord/interactions/confirmation.ts";
import type { Request } from "../../../discord/interactions/request.ts";
import { lines, markdownOf, small } from "../../../discord/messages/markdown.ts";
import { unixSeconds } from "../../../lib/text/amounts.ts";
import { phrase } from "../../../lib/text/phrase.ts";
import { fullName } from "../characters.ts";
import { receiptFor } from "../receipts.ts";
import { forgetGrant, type Granted, grantAgain, unansweredGrant } from "../repeats.ts";

export async function answerGrant(request: Request, { receipt, note }: Granted): Promise<void> {
  const { app, store, t } = request;
  const character = store.characters.get(note.characterId);
  const logged = t("registry.referee.logged", { number: receipt.number });
  await request.show({ text: lines(markdownOf(t, receiptFor(store, receipt, character)), small(logged)) });
  app.deliveries.note(() => forgetGrant(store, note.id));
}

export const repeatedGrant = confirmedStep({
  name: "grantAgain",
  args: z.number(),
  preview({ store, asker }, noteId) {
    const { characterId, receiptNumber: number, at } = unansweredGrant(store, asker, noteId);
    const name = fullName(store.characters.get(characterId));
    return {
      lines: [phrase("registry.referee.again", { name, number, at: unixSeconds(at) })],
      button: phrase("registry.referee.againButton"),
    };
  },
  carryOut: (request, noteId) => answerGrant(request, grantAgain(request.store, request.asker, noteId)),
});
