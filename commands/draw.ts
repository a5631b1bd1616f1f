import { command } from "../src/discord/interactions/command.ts";
import { integer, optional } from "../src/discord/interactions/options.ts";
import { moveHere } from "../src/games/negyvenes/discord/typed-move.ts";

export const draw = command({
  name: ["draw", "húz"],
  about: ["Draw a card", "Húzol egy lapot"],
  inDms: true,
  options: { count: optional(integer("darab", ["More than 1 needs a rank", "Egynél több laphoz rang kell"], 1, 3)) },
  run: (request, { count = 1 }) => moveHere(request, { type: "draw", count }),
});
