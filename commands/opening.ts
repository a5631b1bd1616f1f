import type { Option } from "../src/discord/interactions/options.ts";
import { flag, humans, optional } from "../src/discord/interactions/options.ts";
import type { Request } from "../src/discord/interactions/request.ts";
import { openTableHere } from "../src/discord/table/open-table.ts";
import { defaultPace } from "../src/discord/table/table-options.ts";
import { invite } from "../src/features/challenges/challenges.ts";
import { playingAs } from "../src/features/registry/discord/playing-as.ts";
import { Refusal } from "../src/lib/text/phrase.ts";
import type { TableOptions } from "../src/tables/hooks.ts";
import { addComputer, openTable } from "../src/tables/lobby.ts";
import type { Person } from "../src/tables/person.ts";
import type { Table } from "../src/tables/schema.ts";
import { startGame } from "../src/tables/start.ts";
// What `/game new` and `/katica new` share.

export const guestsOption = (most: number): Option<Person[] | undefined> =>
  optional(
    humans("ellenfél", ["Whom you challenge; nobody else can sit down", "Akit kihívsz; más nem ülhet le"], most),
  );

export const computerOption = flag("gép", ["Play the computer at once", "Azonnal a gép ellen játszol"]);

interface Opening {
  with?: Person[];
  computer?: boolean;
  character?: string;
  pace?: Table["pace"];
  title?: string;
  wager?: string;
  first?: "opener" | "die";
  starter?: Person;
  judge?: Person;
}

/** A table for anyone, a challenge, or a game against the computer that is dealt at once. */
export function openFor(
  request: Request,
  ofGame: Pick<TableOptions, "game" | "kind" | "policy" | "teams" | "stake" | "mode" | "hints">,
  { with: guests, computer, character, pace, title, wager, first, starter, judge }: Opening,
): Promise<void> {
  const { store, guildId } = request;
  const person = playingAs(request, character);
  if (guests && computer) throw new Refusal("challenge.refuse.withComputer");
  const options: TableOptions = {
    ...{ ...ofGame, guildId, title, wager },
    policy: guests ? { ...ofGame.policy, isByInvitation: true } : ofGame.policy,
    pace: pace ?? (ofGame.mode === "hand" ? "slow" : defaultPace(request)),
    firstUserId: starter?.userId ?? (first === "die" ? null : person.userId),
    judgeId: judge?.userId ?? null,
  };
  const open = (channelId: string): Table =>
    store.transaction(() => {
      const table = openTable(store, options, channelId, [person]);
      if (guests) invite(store, table, person, guests);
      if (!computer) return table;
      return startGame(store, addComputer(store, table.id, person).id, person);
    });
  // No thread is made for a table that would be refused.
  if (store.tables.liveIn(request.channelId)) store.rehearse(() => open(""));
  return openTableHere(request, options, open, person);
}
