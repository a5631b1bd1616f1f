import { command } from "../src/discord/interactions/command.ts";
import { flag } from "../src/discord/interactions/options.ts";
import { insistOnPostingHere } from "../src/discord/setup/places.ts";
import { doorPage, postedDoor } from "../src/features/home/discord/pages.ts";
export const home = command({
  name: ["home", "kezdőlap"],
  about: ["Everything that you can do, by buttons", "Minden, amit tehetsz, gombokkal"],
  inDms: true,
  options: {
    post: flag("kitesz", [
      "For referees: put it in this channel for everyone",
      "Mesélőknek: kiteszed mindenkinek ebbe a csatornába",
    ]),
  },
  async run(request, { post }) {
    if (!post) return request.show(doorPage(request, "home"));
    request.insistOnReferee();
    if (request.isTyped) return request.replyPublicly(postedDoor(request));
    // As the answer to a private button, it would show to others as a reply to nothing.
    await insistOnPostingHere(request);
    await request.waitFor(request.app.api.post(request.channelId, postedDoor(request), request.interaction.id));
    await request.reply({ text: request.t("home.text.isPosted") });
  },
});
