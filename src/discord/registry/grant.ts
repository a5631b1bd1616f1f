import { fullName } from "../../features/registry/characters.ts";
import { receiptFor } from "../../features/registry/receipts.ts";
import type { Granted } from "../../features/registry/repeats.ts";
import type { UnansweredGrant } from "../../features/registry/schema.ts";
import { controlId } from "../controls.ts";
import { lines, markdownOf, small } from "../markdown.ts";
import type { Message } from "../message.ts";
import type { Request } from "../request.ts";

export async function answerGrant(request: Request, { receipt, note }: Granted): Promise<void> {
  const { app, store, t } = request;
  const character = store.characters.get(note.characterId);
  const logged = t("registry.referee.logged", { number: receipt.number, gold: character.gold });
  await request.show({ text: lines(markdownOf(t, receiptFor(store, receipt, character)), small(logged)) });
  app.deliveries.note(() => store.unansweredGrants.remove(note.id));
}

export function repeatQuestion(request: Request, { id, characterId, receiptNumber, at }: UnansweredGrant): Message {
  const name = fullName(request.store.characters.get(characterId));
  return {
    text: request.say("registry.referee.again", { name, number: receiptNumber, at: Math.round(at / 1000) }),
    rows: [[{ id: controlId("grantAgain", id), label: request.t("registry.referee.againButton"), style: "grave" }]],
  };
}
