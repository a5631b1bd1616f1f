import { MAX_REASON_LENGTH, type Person } from "../../tables/person.ts";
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

export function firstUserId(
  openerId: string,
  { first, starter }: { first?: "opener" | "die"; starter?: Person },
): string | null {
  return starter?.userId ?? (first === "die" ? null : openerId);
}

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
