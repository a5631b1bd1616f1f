import { command } from "../src/discord/interactions/command.ts";
import { optional, type Suggestion, text } from "../src/discord/interactions/options.ts";
import type { Request } from "../src/discord/interactions/request.ts";
import { defaultChoice, showHand } from "../src/discord/table/actions.ts";
import { type Sitting, sittingAt, tableHere } from "../src/discord/table/find.ts";
import { DEFAULT_MOVE, encodeMove } from "../src/discord/table/move-controls.ts";
import { makeMove } from "../src/discord/table/respond.ts";
import { nameFinder } from "../src/lib/text/names.ts";
import { Refusal } from "../src/lib/text/phrase.ts";

function repliesOpen(request: Request, sitting: Sitting): (Suggestion & { move: unknown })[] {
  const { scene, seat } = sitting;
  if (scene.waitingFor?.seat !== seat.seat) throw new Refusal("play.objection.notAsked");
  const replies = scene.presenter.replies(scene.seatView, scene.stage);
  return [
    { name: request.t("table.defaultChoice"), value: DEFAULT_MOVE, move: defaultChoice(request, sitting) },
    ...replies.map(({ label, move }) => ({ name: label, value: encodeMove(scene, move), move })),
  ];
}

export const choose = command({
  name: ["choose", "döntés"],
  about: ["Make the choice that the table waits for", "Meghozod a döntést, amelyre az asztal vár"],
  inDms: true,
  options: {
    option: optional(
      text(
        "válasz",
        ["Your choice; leave it out to see them all", "A döntésed; ha üresen hagyod, megmutatja a lehetőségeket"],
        {
          most: 100,
          suggest: (request) => repliesOpen(request, sittingAt(request, tableHere(request))),
        },
      ),
    ),
  },
  async run(request, { option }) {
    const sitting = sittingAt(request, tableHere(request));
    const replies = repliesOpen(request, sitting);
    if (option === undefined) return showHand(request, sitting.table);
    // A label may be typed without the note in brackets at its end.
    const labels = replies.flatMap((reply) =>
      [reply.value, reply.name, reply.name.replace(/ \(.*\)$/, "")].map((label) => ({ ...reply, label })),
    );
    const [chosen, ...alike] = nameFinder(labels, ({ label }) => label)(option);
    if (!chosen || alike.some(({ value }) => value !== chosen.value))
      throw new Refusal("play.objection.notOffered", { card: option });
    await makeMove(request, sitting.seat, chosen.move);
  },
});
