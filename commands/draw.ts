import { command } from "../src/discord/command.ts";
import { moveHere } from "../src/discord/negyvenes/sitting.ts";
import { integer, optional } from "../src/discord/options.ts";

export const draw = command({
  name: ["draw", "húz"],
  about: ["Draw a card", "Húzol egy lapot"],
  inDms: true,
  options: { count: optional(integer("darab", ["2 with Kincstárnok", "Kincstárnokkal 2"], 1, 2)) },
  run: (request, { count = 1 }) => moveHere(request, { type: "draw", count }),
});
