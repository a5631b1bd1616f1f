import { command, type Group } from "../src/discord/interactions/command.ts";
import { flag, optional, type Suggestion, text } from "../src/discord/interactions/options.ts";
import type { Request } from "../src/discord/interactions/request.ts";
import { showHand } from "../src/discord/table/actions.ts";
import { seatTag, sittingHere } from "../src/discord/table/find.ts";
import { makeMove } from "../src/discord/table/respond.ts";
import { firstOptions, judgeOption, paceOption, sceneOptions } from "../src/discord/table/table-options.ts";
import { readTypedMove } from "../src/games/katica/discord/typed-move.ts";
import { moveLabel } from "../src/games/katica/discord/wording.ts";
import { katica as game } from "../src/games/katica/game.ts";
import { legalMoves } from "../src/games/katica/legal-moves.ts";
import { languageOf } from "../src/lib/text/translate.ts";
import { CASUAL_POLICY } from "../src/tables/policy.ts";
import { computerOption, guestsOption, openFor } from "./opening.ts";

const open = command({
  name: ["new", "új"],
  about: ["Open a table of Hová bújtál, katica?", "Új asztal: Hová bújtál, katica?"],
  options: {
    with: guestsOption(3),
    ...sceneOptions,
    pace: paceOption,
    hints: flag("tippek", [
      "Hints for everyone; the game does not count",
      "Tippek mindenkinek; a játék nem számít a ranglistába",
    ]),
    ...firstOptions,
    judge: judgeOption,
    computer: computerOption,
  },
  run: (request, { hints, ...opening }) =>
    openFor(request, { game: "katica", kind: "base", policy: CASUAL_POLICY, hints, teams: 0, stake: 0 }, opening),
});

/** Each value is the move as a record has it, so a suggestion and a typed move are read alike. */
function suggestMoves(request: Request): Suggestion[] {
  const { view, scene, seat } = sittingHere(request, game);
  const tags = scene.seated.map((other) => seatTag(other.seat));
  return legalMoves(view).map((move) => {
    const label = moveLabel(view, move, scene.stage);
    return {
      name:
        move.type === "return" || move.type === "discard" ? label : `${label} (${scene.t(`katica.name.${move.card}`)})`,
      value: scene.notation.writeMove(move, seat.seat, tags) ?? "",
    };
  });
}

const play = command({
  name: ["play", "kijátszik"],
  about: ["Play a card", "Kijátszol egy lapot"],
  options: {
    move: optional(
      text(
        "lépés",
        ["Your move; leave it out to see your hand", "A lépésed; ha üresen hagyod, megmutatja a lapjaidat"],
        {
          most: 100,
          suggest: suggestMoves,
        },
      ),
    ),
  },
  async run(request, { move: typed }) {
    const { table, scene, seat, view } = sittingHere(request, game);
    if (typed === undefined) return showHand(request, table);
    await makeMove(request, seat, readTypedMove(scene, view, typed, languageOf(request.t)));
  },
});

export const katica: Group = {
  name: ["katica", "katica"],
  about: ["Hová bújtál, katica? Hide your bugs in the grass", "Hová bújtál, katica? Bújtasd el a bogaraidat a fűben"],
  inDms: true,
  subcommands: [open, play],
};
