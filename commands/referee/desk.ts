import { type Command, command } from "../../src/discord/command.ts";
import { fitLines, lines, plain } from "../../src/discord/markdown.ts";
import { MAX_BOX_TEXT } from "../../src/discord/message.ts";
import { type Bilingual, integer, optional, user } from "../../src/discord/options.ts";
import type { Request } from "../../src/discord/request.ts";
import { tableByNumber, tableHere } from "../../src/discord/table/find.ts";
import { tableList } from "../../src/discord/table/list.ts";
import { respondAtTable } from "../../src/discord/table/respond.ts";
import { tableLink } from "../../src/discord/table/scene.ts";
import { gameOption, reasonOption } from "../../src/discord/table/table-options.ts";
import { confirmHeldStake } from "../../src/features/registry/held-stakes.ts";
import { officialTablesOf } from "../../src/features/registry/referee-rights.ts";
import { reverseReceipt, reverseSettlement } from "../../src/features/registry/reversal.ts";
import type { AppStore } from "../../src/open-store.ts";
import { recordOf } from "../../src/tables/audit.ts";
import {
  forceDefault,
  type Order,
  openRunningGame,
  pause,
  removePlayer,
  resume,
  voidGame,
} from "../../src/tables/desk.ts";
import { rulesAt } from "../../src/tables/rules.ts";
import type { Table } from "../../src/tables/schema.ts";
import { stateOf } from "../../src/tables/state.ts";
import { Refusal } from "../../src/text/phrase.ts";

const LOG_LENGTH = 25;

/** With no number it is this channel's table. One that holds its stakes back counts as still there. */
function orderOf(
  request: Request,
  { game, reason }: { game?: number; reason: string },
  of: "live" | "last" = "live",
): Order {
  const { store, channelId } = request;
  const last = store.tables.lastEndedIn(channelId);
  const held =
    last && store.heldStakes.at(last.id) && (of === "last" || !store.tables.liveIn(channelId)) ? last : undefined;
  const table = game === undefined ? (held ?? tableHere(request)) : tableByNumber(request, game);
  return { referee: request.asker, tableId: table.id, reason };
}

function confirm(request: Request, table: Table): Promise<void> {
  return respondAtTable(request, table, () => ({
    text: lines(tableLink(request.t, table), request.t("table.desk.done")),
  }));
}

function intervention(name: Bilingual, about: Bilingual, carryOut: (store: AppStore, order: Order) => Table): Command {
  return command({
    name,
    about,
    options: { reason: reasonOption, game: gameOption },
    run: (request, args) => confirm(request, carryOut(request.store, orderOf(request, args))),
  });
}

export const deskCommands: Command[] = [
  command({
    name: ["games", "játékok"],
    about: ["Running games, and whom they wait for", "A futó játékok, és hogy kire várnak"],
    async run(request) {
      const live = request.store.tables.liveOnServer(request.guildId);
      const judged = live.filter(({ judgeId }) => judgeId === request.userId);
      if (judged.length === 0) request.insistOnReferee();
      const held = request.store.heldStakes.due(Number.MAX_SAFE_INTEGER).map((id) => request.store.tables.get(id));
      const all = [...live, ...held.filter(({ guildId }) => guildId === request.guildId)];
      await request.reply(tableList(request, request.isReferee ? all : judged));
    },
  }),
  intervention(["pause", "szünet"], ["Stop a game and its clock", "Megállítod a játékot és az óráját"], pause),
  intervention(["resume", "folytatás"], ["Let a paused game go on", "Folytatódik a megállított játék"], resume),
  intervention(
    ["force", "léptetés"],
    ["Take the default for whoever is waited for", "Az alapértelmezett lépés a soron lévő helyett"],
    forceDefault,
  ),
  intervention(
    ["void", "érvénytelenítés"],
    ["End a game with no result; its stakes go back", "Eredmény nélkül lezárod a játékot; a tét visszajár"],
    voidGame,
  ),
  command({
    name: ["confirm", "jóváhagyás"],
    about: [
      "Pay out the stakes that a time-out has held back",
      "Kifizetteted az időtúllépés miatt visszatartott tétet",
    ],
    options: { game: gameOption, reason: optional(reasonOption) },
    run: (request, { game, reason = "–" }) =>
      confirm(request, confirmHeldStake(request.store, orderOf(request, { game, reason }, "last"))),
  }),
  command({
    name: ["remove", "kiállítás"],
    about: [
      "Remove a player; in a running game it is a resignation",
      "Kiállítasz egy játékost; futó játékban ez feladásnak számít",
    ],
    options: { player: user("játékos", ["Whom to remove", "Akit kiállítasz"]), reason: reasonOption, game: gameOption },
    run: (request, args) => confirm(request, removePlayer(request.store, orderOf(request, args), args.player.userId)),
  }),
  command({
    name: ["open", "betekintés"],
    about: [
      "See a running game’s hands and decks; the table is told",
      "Belenézel egy futó játék lapjaiba; az asztal értesül róla",
    ],
    options: { reason: reasonOption, game: gameOption },
    async run(request, args) {
      const { store, t } = request;
      const table = openRunningGame(store, orderOf(request, args));
      const { players, goal } = rulesAt(store, table).notation.summary(stateOf(store, table));
      const hands = store.tables.seats(table.id).map(({ seat, name }) =>
        request.say("record.hand", {
          name,
          goal,
          total: players[seat]?.total,
          cards: players[seat]?.hand.join(", ") || "–",
        }),
      );
      const record = {
        name: `${table.game}-${table.number}.txt`,
        data: recordOf(store, table, "whole", { withSeed: false }),
      };
      await respondAtTable(request, table, () => ({ text: lines(tableLink(t, table), ...hands), files: [record] }));
    },
  }),
  command({
    name: ["reverse", "visszavonás"],
    about: ["Undo a game’s settlement, or a grant", "Visszavonod egy játék elszámolását vagy egy juttatást"],
    options: {
      reason: reasonOption,
      game: optional(
        integer("játék", ["The table whose stakes go back", "Az asztal, amelynek a tétje visszajár"], 1, 1e9),
      ),
      receipt: optional(
        integer(
          "bizonylat",
          ["The grant’s receipt number, as in the log", "A juttatás bizonylatszáma a naplóból"],
          1,
          1e9,
        ),
      ),
    },
    async run(request, { reason, game, receipt }) {
      request.insistOnReferee();
      if ((game === undefined) === (receipt === undefined)) throw new Refusal("registry.refuse.gameOrReceipt");
      if (receipt === undefined)
        return confirm(request, reverseSettlement(request.store, orderOf(request, { game, reason })));
      reverseReceipt(request.store, request.asker, receipt, reason);
      await request.reply({ text: request.t("table.desk.done") });
    },
  }),
  command({
    name: ["log", "napló"],
    about: ["What referees did lately, and why", "A legutóbbi mesélői beavatkozások és indokaik"],
    async run(request) {
      const { store, t } = request;
      request.insistOnReferee();
      // Entries about no table say who was granted which card.
      const playsForStakes = officialTablesOf(store, request.asker).length > 0;
      const rows = store.log
        .interventions(request.guildId, LOG_LENGTH)
        .map(({ at, refereeId, action, tableId, detail, reason }) => {
          const table = tableId === null ? "" : t("table.rolls.ofGame", { number: store.tables.get(tableId).number });
          const who = refereeId ? `<@${refereeId}>` : t("registry.referee.commandLine");
          const what =
            playsForStakes && tableId === null ? [t("registry.referee.hidden")] : [plain(detail), plain(reason)];
          return [`<t:${Math.round(at / 1000)}:f> ${who} \`${action}\``, table, ...what].filter(Boolean).join(" · ");
        });
      await request.reply({ text: fitLines(rows, MAX_BOX_TEXT) || t("table.desk.emptyLog") });
    },
  }),
];
