import { z } from "zod";
import { fullName } from "../../features/registry/characters.ts";
import { receiptFor } from "../../features/registry/receipts.ts";
import type { Granted } from "../../features/registry/repeats.ts";
import { grantAgain, unansweredGrant } from "../../features/registry/repeats.ts";
import { phrase } from "../../text/phrase.ts";
import { confirmedStep } from "../confirmation.ts";
import { lines, markdownOf, small } from "../markdown.ts";
import type { Request } from "../request.ts";

export async function answerGrant(request: Request, { receipt, note }: Granted): Promise<void> {
  const { app, store, t } = request;
  const character = store.characters.get(note.characterId);
  const logged = t("registry.referee.logged", { number: receipt.number, gold: character.gold });
  await request.show({ text: lines(markdownOf(t, receiptFor(store, receipt, character)), small(logged)) });
  app.deliveries.note(() => store.unansweredGrants.remove(note.id));
}

export const repeatedGrant = confirmedStep({
  name: "grantAgain",
  args: z.number(),
  preview({ store, asker }, noteId) {
    const { characterId, receiptNumber: number, at } = unansweredGrant(store, asker, noteId);
    const name = fullName(store.characters.get(characterId));
    return {
      lines: [phrase("registry.referee.again", { name, number, at: Math.round(at / 1000) })],
      button: phrase("registry.referee.againButton"),
    };
  },
  carryOut: (request, noteId) => answerGrant(request, grantAgain(request.store, request.asker, noteId)),
});
