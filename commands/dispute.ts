import { command } from "../src/discord/interactions/command.ts";
import { integer, optional, suggesting, text } from "../src/discord/interactions/options.ts";
import { tableTitle } from "../src/discord/table/scene.ts";
import { disputeByCommand } from "../src/features/disputes/discord/raising.ts";
import { tablesInReach } from "../src/features/disputes/raising.ts";
import { MAX_REASON_LENGTH } from "../src/tables/person.ts";

const gameNumber = integer(
  "játék",
  ["The table’s number; by default your game here", "Az asztal száma; alapból az itteni játékod"],
  1,
  1_000_000_000,
);

export const dispute = command({
  name: ["dispute", "óvás"],
  about: [
    "Call a referee to your game or its result; the clock and any payment wait",
    "Mesélőt hívsz a játékodhoz vagy az eredményéhez; addig áll az óra és a kifizetés",
  ],
  options: {
    reason: text("indok", ["What is wrong; only referees see it", "Mi a baj; csak a mesélők látják"], {
      most: MAX_REASON_LENGTH,
    }),
    game: optional(
      suggesting(gameNumber, (request) =>
        tablesInReach(request.store, request.userId)
          .filter(({ guildId }) => request.inDm || guildId === request.guildId)
          .map((table) => ({ name: tableTitle(request.t, table), value: String(table.number) })),
      ),
    ),
  },
  run: (request, { reason, game }) => disputeByCommand(request, reason, game),
});
