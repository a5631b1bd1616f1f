import { type Command, command } from "../../src/discord/interactions/command.ts";
import { integer, optional, text, user } from "../../src/discord/interactions/options.ts";
import type { Request } from "../../src/discord/interactions/request.ts";
import { reasonOption } from "../../src/discord/table/table-options.ts";
import { catalogueFor } from "../../src/features/decks/discord/catalogues.ts";
import { characterNamed, characterOf, fullName } from "../../src/features/registry/characters.ts";
import { collectionMessage } from "../../src/features/registry/discord/collection.ts";
import { answerGrant, repeatedGrant } from "../../src/features/registry/discord/grant.ts";
import {
  anyCharacterOption,
  cardListOption,
  characterOption,
  goldOption,
  itemOption,
  theirCharacter,
} from "../../src/features/registry/discord/options.ts";
import { type Grant, itemsOf, MAX_GOLD, type Makers, readCards, readItem } from "../../src/features/registry/goods.ts";
import { setMakers } from "../../src/features/registry/grants.ts";
import { MAX_MAKER_NAME, readMaker } from "../../src/features/registry/issuing.ts";
import { logLook } from "../../src/features/registry/looks.ts";
import { checkMayManage } from "../../src/features/registry/referee-rights.ts";
import { grantOnce } from "../../src/features/registry/repeats.ts";
import type { Character } from "../../src/features/registry/schema.ts";
import type { Person } from "../../src/tables/person.ts";

interface Target {
  player: Person;
  character?: string;
}

const player = user("játékos", ["Whose character", "Kinek a karaktere"]);
const character = optional(characterOption(theirCharacter, "player"));
const cards = cardListOption("lapok", [
  "Such as alappakli, 2x Börtön, Tükör #7",
  "Például alappakli, 2x Börtön, Tükör #7",
]);
const makerOptions = {
  artist: optional(text("rajzoló", ["Who drew it", "Ki rajzolta"], { most: MAX_MAKER_NAME })),
  designer: optional(text("kitaláló", ["Who invented it", "Ki találta ki"], { most: MAX_MAKER_NAME })),
};

const makersIn = ({ artist, designer }: Partial<Makers>): Partial<Makers> => ({
  artist: readMaker(artist),
  designer: readMaker(designer),
});

/** It checks the referee's right, so call it before reading anything else that they typed. */
function targetOf(request: Request, target: Target): Character {
  request.insistOnReferee();
  return characterOf(request.store, request.guildId, target.player.userId, target.character);
}

function grantAndAnswer(request: Request, target: Character, reason: string, grant: Grant): Promise<void> {
  const done = grantOnce(request.store, { referee: request.asker, character: target, reason }, grant);
  return "repeats" in done ? repeatedGrant.ask(request, done.repeats.id) : answerGrant(request, done);
}

function give(
  request: Request,
  args: Target & Partial<Makers> & { cards: string; reason: string; price?: number },
): Promise<void> {
  const target = targetOf(request, args);
  const cards = readCards(catalogueFor(request), args.cards);
  const grant = { action: "give", cards, makers: makersIn(args), price: args.price ?? 0 } as const;
  return grantAndAnswer(request, target, args.reason, grant);
}

export const grantCommands: Command[] = [
  command({
    name: ["gold", "arany"],
    about: ["Grant gold, or take it with a negative amount", "Aranyat adsz, negatív összeggel pedig elveszel"],
    options: {
      player,
      amount: integer("összeg", ["How much gold", "Hány arany"], -MAX_GOLD, MAX_GOLD),
      reason: reasonOption,
      character,
    },
    run: (request, args) =>
      grantAndAnswer(request, targetOf(request, args), args.reason, { action: "gold", gold: args.amount }),
  }),
  command({
    name: ["grant", "juttatás"],
    about: ["Grant cards that were paid for elsewhere", "Máshol kifizetett lapokat adsz át"],
    options: { player, cards, reason: reasonOption, ...makerOptions, character },
    run: give,
  }),
  command({
    name: ["sell", "eladás"],
    about: ["Sell rare cards at a price that you name", "Ritka lapot adsz el az általad szabott áron"],
    options: {
      player,
      cards,
      price: integer(
        "ár",
        ["Gold for all of them, from the buyer’s purse", "A teljes ár aranyban, a vevő erszényéből"],
        1,
        MAX_GOLD,
      ),
      reason: reasonOption,
      ...makerOptions,
      character,
    },
    run: give,
  }),
  command({
    name: ["take", "bevonás"],
    about: ["Take cards back to the academy", "Lapokat veszel vissza az akadémiának"],
    options: { player, cards, reason: reasonOption, character },
    run(request, args) {
      const target = targetOf(request, args);
      const taken = readCards(catalogueFor(request), args.cards);
      return grantAndAnswer(request, target, args.reason, { action: "take", cards: taken });
    },
  }),
  command({
    name: ["move", "áthelyezés"],
    about: [
      "Move cards or gold from one character to another",
      "Lapot vagy aranyat teszel át egyik karaktertől a másikhoz",
    ],
    options: {
      from: anyCharacterOption("kitől", ["From which character", "Melyik karaktertől"]),
      to: anyCharacterOption("kihez", ["To which character", "Melyik karakterhez"]),
      reason: reasonOption,
      cards: optional(cards),
      gold: goldOption("arany", ["How much gold", "Hány arany"]),
    },
    run(request, { from, to, reason, cards: listed = "", gold = 0 }) {
      const { store, guildId } = request;
      request.insistOnReferee();
      const toId = characterNamed(store, guildId, to).id;
      const grant = { action: "move", toId, gold, cards: readCards(catalogueFor(request), listed) } as const;
      return grantAndAnswer(request, characterNamed(store, guildId, from), reason, grant);
    },
  }),
  command({
    name: ["collection", "gyűjtemény"],
    about: ["A character’s gold, cards and receipts", "Egy karakter aranya, lapjai és bizonylatai"],
    options: { player, character },
    async run(request, args) {
      const target = targetOf(request, args);
      checkMayManage(request.store, request.asker, target);
      logLook(request.store, request.asker, { action: "collection", of: [target.userId], name: fullName(target) });
      await request.reply(collectionMessage(request, target, "referee"));
    },
  }),
  command({
    name: ["makers", "kézjegy"],
    about: ["The artist and designer of a card’s new copies", "Egy lap új példányainak rajzolója és kitalálója"],
    options: { card: itemOption(itemsOf), ...makerOptions },
    async run(request, args) {
      const card = readItem(catalogueFor(request), args.card);
      const names = setMakers(request.store, request.asker, card, makersIn(args));
      await request.reply({ text: request.say("registry.referee.makers", { card, ...names }) });
    },
  }),
];
