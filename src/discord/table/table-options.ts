import { MAX_REASON_LENGTH } from "../../tables/person.ts";
import { MAX_TITLE_LENGTH, MAX_WAGER_LENGTH, readTitle, readWager } from "../../tables/scene-text.ts";
import type { Table } from "../../tables/schema.ts";
import type { Bilingual, Option } from "../interactions/options.ts";
import { choice, human, integer, optional, suggesting, text } from "../interactions/options.ts";
import type { Request } from "../interactions/request.ts";
import { suggestGames } from "./history.ts";

// The options that several commands share.

export const paceOption = optional(
  choice("tempó", ["How long a turn may take", "Mennyi idő jár egy körre"], {
    live: ["live: 5 minutes a turn", "élő: körönként 5 perc"],
    slow: ["slow: 3 days a turn", "lassú: körönként 3 nap"],
  }),
);

export const defaultPace = ({ store, guildId }: Request): Table["pace"] => store.people.guild(guildId).pace;

export const firstOptions = {
  first: optional(
    choice("kezd", ["Who starts", "Ki kezd"], {
      opener: ["I do (default)", "én (alapértelmezett)"],
      die: ["a die decides", "döntsön a kocka"],
    }),
  ),
  starter: optional(human("kezdőjátékos", ["Another player who starts", "Másik játékos, aki kezd"])),
};

export const tableNumberOption = (about: Bilingual): Option<number | undefined> =>
  optional(suggesting(integer("játék", about, 1, 1_000_000_000), suggestGames));

export const gameOption = tableNumberOption([
  "The table’s number; by default this channel’s",
  "Az asztal száma; alapból ennek a csatornának az asztala",
]);

export const reasonOption = text("indok", ["Why; it is logged", "Miért; bekerül a naplóba"], {
  most: MAX_REASON_LENGTH,
});

export const judgeOption = optional(
  human("bíró", ["A member who does not play, as this game’s referee", "Nem játszó tag, aki ezt a játékot felügyeli"]),
);

/** A text that is given as its reader leaves it. */
function readWith(read: (typed: string) => string | undefined, option: Option<string>): Option<string | undefined> {
  return optional({ ...option, read: (given) => read(option.read(given)) });
}

/** Their values go into `TableOptions` as they are. */
export const sceneOptions = {
  title: readWith(
    readTitle,
    text("cím", ["The scene that the game is played in", "A jelenet, amelyben a játék zajlik"], {
      most: MAX_TITLE_LENGTH,
    }),
  ),
  wager: readWith(
    readWager,
    text(
      "fogadás",
      ["What you play for, in words; the bot does not enforce it", "Miben fogadtok; a bot nem hajtja be"],
      { most: MAX_WAGER_LENGTH },
    ),
  ),
};
