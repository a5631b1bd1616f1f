import { type Command, command } from "../../src/discord/interactions/command.ts";
import { choice, human, optional, text } from "../../src/discord/interactions/options.ts";
import { markdownOf } from "../../src/discord/messages/markdown.ts";
import { reasonOption } from "../../src/discord/table/table-options.ts";
import { type CharacterEdit, editCharacter } from "../../src/features/registry/character-edits.ts";
import { characterNamed, readNaming } from "../../src/features/registry/characters.ts";
import { anyCharacterOption } from "../../src/features/registry/discord/options.ts";
import { Refusal } from "../../src/lib/text/phrase.ts";

export const characterCommand: Command = command({
  name: ["character", "karakter"],
  about: [
    "Rename, merge, link or retire a character",
    "Karakter átnevezése, összevonása, fiókhoz kötése, nyugdíjazása",
  ],
  options: {
    character: anyCharacterOption("karakter", ["Which one", "Melyiket"]),
    action: choice("művelet", ["What to do", "Mi történjen vele"], {
      rename: ["rename", "átnevezés"],
      merge: ["merge into another", "beolvasztás egy másikba"],
      link: ["link to a member", "hozzákötés egy taghoz"],
      retire: ["retire", "nyugdíjazás"],
      unretire: ["bring back", "visszahozás"],
    }),
    reason: reasonOption,
    name: optional(text("név", ["For rename: the new name", "Átnevezéshez: az új név"], { most: 100 })),
    into: optional(anyCharacterOption("cél", ["For merge: the one that stays", "Beolvasztáshoz: amelyik megmarad"])),
    player: optional(human("játékos", ["For link: its owner", "Hozzákötéshez: a gazdája"])),
  },
  run(request, { character, action, reason, name, into, player }) {
    const { store, t, guildId } = request;
    request.insistOnReferee();
    const readEdit = (): CharacterEdit | undefined => {
      if (action === "rename") return name ? { action, naming: readNaming(name) } : undefined;
      if (action === "merge") return into ? { action, into: characterNamed(store, guildId, into) } : undefined;
      return action === "link" ? player && { action, userId: player.userId } : { action };
    };
    const edit = readEdit();
    const needed = Number(action !== "retire" && action !== "unretire");
    if (!edit || [name, into, player].filter(Boolean).length !== needed)
      throw new Refusal("registry.refuse.mendingOptions");
    const done = editCharacter(store, request.asker, characterNamed(store, guildId, character), edit, reason);
    return request.reply({ text: markdownOf(t, done) });
  },
});
