import { command } from "../src/discord/command.ts";
import { choice, optional } from "../src/discord/options.ts";

export const help = command({
  name: ["help", "súgó"],
  about: ["How to play", "Hogyan kell játszani"],
  inDms: true,
  options: {
    topic: optional(
      choice(
        "téma",
        ["What about", "Miről"],
        [
          ["play", "playing Negyvenes", "a Negyvenes menete"],
          ["decks", "decks, ranks and teams", "paklik, rangok, csapatok"],
          ["dice", "checking the dice", "a kocka ellenőrzése"],
          ["registry", "characters, cards and stakes", "karakterek, lapok, tétek"],
          ["referee", "refereeing", "mesélői teendők"],
          ["katica", "Hová bújtál, katica?", "Hová bújtál, katica?"],
        ],
      ),
    ),
  },
  run: (request, { topic = "play" }) =>
    request.reply({ text: request.t(topic === "katica" || topic === "registry" ? `${topic}.help` : `help.${topic}`) }),
});
