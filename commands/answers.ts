import { command } from "../src/discord/interactions/command.ts";
import { choice, setting } from "../src/discord/interactions/options.ts";
import { lines, small } from "../src/discord/messages/markdown.ts";
import { setStanding } from "../src/features/decks/standing.ts";

export const answers = command({
  name: ["answers", "válaszok"],
  about: ["Settle in advance how you answer action cards", "Előre eldöntöd, hogyan válaszolsz az akciólapokra"],
  options: {
    mode: choice("mód", ["Your standing choice", "Az állandó döntésed"], {
      ask: ["ask me", "kérdezz meg"],
      always: ["always answer", "mindig válaszolok"],
      never: ["never answer", "soha nem válaszolok"],
    }),
    prompts: setting("rangkérdések", [
      "Whether to be asked about Koldus and Vándor",
      "Kérdezzen-e a bot a Koldusról és a Vándorról",
    ]),
  },
  async run(request, { mode, prompts }) {
    const { t } = request;
    const changes = prompts === undefined ? { answers: mode } : { answers: mode, rankPrompts: prompts };
    const { rankPrompts } = setStanding(request.store, request.guildId, request.userId, changes);
    await request.reply({
      text: lines(
        t(`play.standing.${mode}`),
        mode !== "ask" && t("play.standing.isPublic"),
        small(t(rankPrompts ? "play.standing.promptsOn" : "play.standing.promptsOff")),
      ),
    });
  },
});
