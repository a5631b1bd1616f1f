import { command } from "../src/discord/interactions/command.ts";
import { optional, type Suggest, text } from "../src/discord/interactions/options.ts";
import { namedSeat, seatTag } from "../src/discord/table/find.ts";
import { makeMove } from "../src/discord/table/respond.ts";
import { negyvenesHere } from "../src/games/negyvenes/discord/typed-move.ts";
import { selections } from "../src/games/negyvenes/legal-moves.ts";
import type { Move } from "../src/games/negyvenes/moves.ts";
import { teammatesOf } from "../src/games/negyvenes/teams.ts";

const suggest: Suggest = (request) => {
  const { view, scene } = negyvenesHere(request);
  const teammates = teammatesOf(view.teams, view.own.seat);
  return selections(teammates, teammates.length).map((named) => ({
    name: named.map((seat) => scene.stage.names[seat]).join(", "),
    value: named.map(seatTag).join(", "),
  }));
};

export const forty = command({
  name: ["forty", "negyven"],
  about: ["Call forty", "Bemondod a negyvenet"],
  inDms: true,
  options: {
    with: optional(
      text(
        "társak",
        [
          "Teammates who have 40 too, for a joint call",
          "Közös bemondásnál a csapattársak, akiknek szintén 40 pontjuk van",
        ],
        { most: 200, suggest },
      ),
    ),
  },
  async run(request, { with: names = "" }) {
    const { scene, seat } = negyvenesHere(request);
    const named = names.split(/,|(?<=>)\s*(?=<@)/).filter((name) => name.trim() !== "");
    const move: Move = { type: "forty", with: named.map((name) => namedSeat(scene, name)) };
    await makeMove(request, seat, move);
  },
});
