import type { Upload } from "../../../discord/interactions/given.ts";
import type { Request } from "../../../discord/interactions/request.ts";
import { markdownOf, small } from "../../../discord/messages/markdown.ts";
import { Refusal } from "../../../lib/text/phrase.ts";
import { fold } from "../../../lib/text/typing.ts";
import { draftToCorrect } from "../academy.ts";
import { blankDraft, withTypedRule } from "../drafts.ts";
import type { Draft } from "../schema.ts";
import { draftMessage } from "./draft-message.ts";

const MAX_UPLOAD_MB = 2;

/** The options of `/academy card` and `/academy rank`. */
interface Given extends Partial<Record<"name" | "artist" | "designer" | "flavour" | "effect", string>> {
  points?: number;
  print_run?: number;
  price?: number;
  picture?: Upload;
  correct?: boolean;
}

/** Each press checks the referee's right anew. */
export function draftOf(request: Request, kind: Draft["kind"]): Draft {
  request.insistOnReferee();
  const draft = request.store.drafts.find(request.asker, kind);
  if (!draft) throw new Refusal("academy.refuse.noDraft");
  return draft;
}

async function shrunk(request: Request, picture: Upload): Promise<Buffer> {
  if (picture.size > MAX_UPLOAD_MB * 2 ** 20) throw new Refusal("academy.picture.bytes", { most: MAX_UPLOAD_MB });
  return request.app.api.payloads.painter.shrink(await request.download(picture));
}

function startingPoint({ store, asker }: Request, kind: Draft["kind"], { name, correct }: Given): Draft | undefined {
  const kept = store.drafts.find(asker, kind);
  if (!correct || (kept?.corrects && fold(kept.corrects) === fold(name ?? kept.corrects))) return kept;
  if (name === undefined) throw new Refusal("academy.refuse.correctWhich");
  if (kept) throw new Refusal("academy.refuse.otherDraft");
  const draft = draftToCorrect(store, asker.guildId, name);
  if (draft.kind !== kind) throw new Refusal("academy.refuse.otherKind", { name: draft.name });
  return draft;
}

/** What is given goes into the referee's draft, which is begun if they have none. */
export async function openDraft(request: Request, kind: Draft["kind"], given: Given): Promise<void> {
  const { store, t } = request;
  request.insistOnReferee();
  const { name, print_run: printRun, effect, picture, correct, ...others } = given;
  const before = startingPoint(request, kind, given);
  const fields = Object.entries({ ...others, printRun, name: correct ? undefined : name });
  const texts = Object.fromEntries(
    fields.flatMap(([field, value]) => (value === undefined ? [] : [[field, String(value)]])),
  );
  const filled: Draft = { ...(before ?? blankDraft(kind)), ...texts };
  let draft = effect === undefined ? filled : withTypedRule(filled, effect);
  // Saved first, so that a bad picture loses nothing else.
  store.transaction(() => store.drafts.save(request.asker, draft));

  let note = before && !correct ? small(t("academy.draft.continued")) : undefined;
  try {
    const png = picture && (await shrunk(request, picture));
    if (png) {
      store.transaction(() => {
        draft = {
          ...(store.drafts.find(request.asker, kind) ?? draft),
          emblem: { upload: store.drafts.saveUpload(png) },
        };
        store.drafts.save(request.asker, draft);
      });
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    note = `⚠️ ${markdownOf(t, error.phrase)}`;
  }
  await request.reply(draftMessage(request, draft, note));
}
