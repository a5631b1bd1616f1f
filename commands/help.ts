import { command } from "../src/discord/interactions/command.ts";
import { choice, optional } from "../src/discord/interactions/options.ts";
import { lines } from "../src/discord/messages/markdown.ts";
import { catalogueHere } from "../src/features/decks/discord/catalogues.ts";
import { houseRuleLines } from "../src/games/negyvenes/discord/card-text.ts";

export const help = command({
  name: ["help", "súgó"],
  about: ["How to play", "Hogyan kell játszani"],
  inDms: true,
  options: {
    topic: optional(
      choice("téma", ["What about", "Miről"], {
        play: ["playing Negyvenes", "a Negyvenes menete"],
        decks: ["decks, ranks and teams", "paklik, rangok, csapatok"],
        time: ["time and DMs", "idő és privát üzenetek"],
        byHand: ["playing by hand", "játék kézzel"],
        dice: ["checking the dice", "a kocka ellenőrzése"],
        registry: ["characters, cards and stakes", "karakterek, lapok, tétek"],
        academy: ["invented cards and house rules", "kitalált lapok és házirend"],
        championship: ["championships", "bajnokságok"],
        referee: ["refereeing", "mesélői teendők"],
        katica: ["Hová bújtál, katica?", "Hová bújtál, katica?"],
      }),
    ),
  },
  run(request, { topic = "play" }) {
    const { t } = request;
    const text = t(
      topic === "katica" || topic === "registry" || topic === "academy" ? `${topic}.help` : `help.${topic}`,
    );
    const isOfRules = topic === "play" || topic === "decks" || topic === "academy";
    const house = isOfRules ? houseRuleLines(catalogueHere(request).ruleset, t) : [];
    return request.reply({
      text: topic === "play" ? lines(text, t("help.topics")) : text,
      ...(house.length > 0 && { box: { title: t("academy.here"), text: lines(...house) } }),
    });
  },
});
