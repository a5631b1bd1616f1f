import { Refusal } from "../text/phrase.ts";
import type { Routes } from "./command.ts";
import type { App } from "./context.ts";
import { controlId } from "./controls.ts";
import { lines } from "./markdown.ts";
import type { Message } from "./message.ts";
import { MAX_UPLOAD_BYTES } from "./message.ts";
import type { Request } from "./request.ts";

const HOUR = 60 * 60 * 1000;
/** Each stops the bot for a moment. The host's command line has no limit. */
const MOST_ERASURES_AN_HOUR = 10;
const MOST_CHARACTERS_NAMED = 10;

export function privacyNotice({ app, t }: Request): Message {
  const contact = app.privacyContact;
  // The host's own words, which may well be a link or a mention.
  return { text: lines(t("privacy.notice"), contact ? t("privacy.contact", { contact }) : t("privacy.noContact")) };
}

export async function replyWithExport(request: Request): Promise<void> {
  const { t, userId } = request;
  const { bytes, isPacked } = await request.offload("exportPerson", { userId, mostBytes: MAX_UPLOAD_BYTES });
  if (bytes.length > MAX_UPLOAD_BYTES) throw new Refusal("privacy.refuse.tooLarge");
  const name = `${t("privacy.fileName")}.json${isPacked ? ".gz" : ""}`;
  await request.reply({ text: t("privacy.exported"), files: [{ name, data: Buffer.from(bytes) }] });
}

export async function offerErasure(request: Request): Promise<void> {
  const { t, userId } = request;
  const { characters, ...counts } = await request.offload("outlineErasure", { userId });
  const names =
    characters.slice(0, MOST_CHARACTERS_NAMED).join(", ") + (characters.length > MOST_CHARACTERS_NAMED ? ", …" : "");
  await request.reply({
    text: lines(
      t("privacy.erase.heading", { count: counts.servers }),
      t("privacy.erase.always", counts),
      characters.length > 0 && request.say("privacy.erase.characters", { ...counts, names }),
      counts.games > 0 && t("privacy.erase.games", { count: counts.games }),
      counts.lobbies > 0 && t("privacy.erase.lobbies"),
      t("privacy.erase.remains"),
    ),
    rows: [
      [
        { id: controlId("erase"), label: t("privacy.erase.button"), style: "grave" },
        { id: controlId("keepData"), label: t("privacy.erase.keep") },
      ],
    ],
  });
}

async function erase(request: Request): Promise<void> {
  const { app, store, interaction, userId, person, t } = request;
  if (store.erasures.countSince(store.now() - HOUR) >= MOST_ERASURES_AN_HOUR)
    throw new Refusal("privacy.refuse.tooMany");
  // This also starts the worker, which the standstill need then not wait for.
  await request.offload("outlineErasure", { userId });
  // A later word would need their id.
  request.needsNoLaterWord = true;
  const alsoCalled = [person.name, interaction.user.displayName];
  const isWiped = await app.standstill.during(() =>
    request.offload("erasePerson", { userId, alsoCalled, now: store.now() }),
  );
  request.isStored = true;
  app.whereabouts.forget(userId);
  await request.reply({ text: lines(t("privacy.erase.done"), !isWiped && t("privacy.erase.wipeDue")) });
}

export const privacyRoutes: Routes = {
  erase,
  keepData: (request) => request.show({ text: request.t("privacy.erase.kept") }),
};

/** For an erasure that a crash, a full disk or a long reader left half done. */
export async function wipeIfDue({ store, standstill, pool, log }: App): Promise<void> {
  if (store.erasures.lastUnwiped() === undefined) return;
  const isWiped = await standstill.during(() => pool.run("", "wipeFiles", null, store.sqlite.name));
  if (!isWiped) log.warn("erased rows are still in the files: the disk needs room for two more copies of the database");
}
