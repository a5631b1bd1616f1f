import { command } from "../src/discord/interactions/command.ts";
import { text } from "../src/discord/interactions/options.ts";
import type { Request } from "../src/discord/interactions/request.ts";
import { catalogueFor, catalogueHere } from "../src/features/decks/discord/catalogues.ts";
import { makersOf } from "../src/features/registry/issuing.ts";
import { KATICA_NAMES, katicaCardsNamed } from "../src/games/katica/discord/card-names.ts";
import { katicaCardMessage } from "../src/games/katica/discord/card-text.ts";
import { unknownButNear } from "../src/games/katica/discord/english-moves.ts";
import { CARDS as KATICA_CARDS } from "../src/games/katica/pieces.ts";
import { cardMessage } from "../src/games/negyvenes/discord/card-text.ts";
import { readName } from "../src/games/negyvenes/notation/card-words.ts";
import { ENGLISH_NAMES } from "../src/lib/text/english-names.ts";
import { orRefusal, Refusal } from "../src/lib/text/phrase.ts";
import { languageOf } from "../src/lib/text/translate.ts";
import { nearest, unknown } from "../src/lib/text/typing.ts";

function withMeaning({ t }: Request, name: string): string {
  return languageOf(t) === "en" && ENGLISH_NAMES.has(name) ? `${name} (${ENGLISH_NAMES.get(name)})` : name;
}

/** Those of this channel's game come first, since only 25 are shown. */
function allNames(request: Request): string[] {
  const { store, channelId } = request;
  const catalogue = catalogueFor(request);
  const isKatica = store.tables.liveIn(channelId)?.game === "katica";
  return isKatica ? [...KATICA_CARDS, ...catalogue.names] : [...catalogue.names, ...KATICA_CARDS];
}

/** For a name that is not found. An error's examples are the first of these, so they are in the reader's language. */
function knownNames(request: Request): string[] {
  const names = allNames(request);
  const english = names.flatMap((name) => ENGLISH_NAMES.get(name) ?? []);
  return [...(languageOf(request.t) === "en" ? english : []), ...names, ...KATICA_NAMES];
}

/** A slip in any name of Katica's cards is answered with the card's own name in the reader's language. */
function unknownCard(request: Request, typed: string): Refusal {
  const known = knownNames(request);
  const near = nearest(typed, known);
  const [meant] = near === undefined || catalogueFor(request).find(near) ? [] : katicaCardsNamed(near);
  return meant ? unknownButNear("card", typed, request.t(`katica.name.${meant}`)) : unknown("card", typed, known);
}

export const card = command({
  name: ["card", "lap"],
  about: ["A card with its points, print run, price and rulings", "Egy lap pontértéke, példányszáma, ára és szabályai"],
  inDms: true,
  options: {
    name: text("név", ["The card’s name", "A lap neve"], {
      most: 100,
      suggest: (request) => allNames(request).map((name) => ({ name: withMeaning(request, name), value: name })),
    }),
  },
  run(request, { name: typed }) {
    const { store, t } = request;
    const [catalogue, atTable] = [catalogueFor(request), catalogueHere(request)];
    const ofKatica = catalogue.find(typed) ? [] : katicaCardsNamed(typed);
    if (ofKatica.length > 0) return request.reply(katicaCardMessage(t, ofKatica, (each) => withMeaning(request, each)));
    const name = orRefusal(() => readName(catalogue, typed));
    if (name instanceof Refusal) throw unknownCard(request, typed);
    const playsHere = atTable.names.includes(name);
    const isInvented = catalogue.entry(name).invented && !request.inDm;
    const makers = isInvented ? makersOf(store, request.guildId, name) : undefined;
    const message = cardMessage(t, playsHere ? atTable : catalogue, name, {
      makers,
      title: withMeaning(request, name),
    });
    return request.reply({ ...message, text: playsHere ? "" : t("cards.notAtTable") });
  },
});
