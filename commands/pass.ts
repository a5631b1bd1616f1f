import { command } from "../src/discord/interactions/command.ts";
import { moveHere } from "../src/games/negyvenes/discord/typed-move.ts";
import { PASS } from "../src/games/negyvenes/moves.ts";

export const pass = command({
  name: ["pass", "passz"],
  about: ["Pass: you sit out until you lose a card", "Passzolsz: kimaradsz, amíg lapot nem veszítesz"],
  inDms: true,
  run: (request) => moveHere(request, PASS),
});
