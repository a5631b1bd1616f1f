import { type Command, command } from "../../src/discord/interactions/command.ts";
import { type Bilingual, flag, integer, optional, text, user } from "../../src/discord/interactions/options.ts";
import type { Request } from "../../src/discord/interactions/request.ts";
import { longMessage } from "../../src/discord/messages/long-message.ts";
import { confirmByHand } from "../../src/discord/table/by-hand/confirm.ts";
import { answerOrder, answerVoid, openedMessage } from "../../src/discord/table/desk.ts";
import { tableByNumber, tableHere } from "../../src/discord/table/find.ts";
import { respondAtTable } from "../../src/discord/table/respond.ts";
import { gameOption, reasonOption, tableNumberOption } from "../../src/discord/table/table-options.ts";
import { deskTablesMessage } from "../../src/features/home/discord/desk.ts";
import { actionName, LOGGED_ACTIONS, logMessage, readAction } from "../../src/features/registry/discord/referee-log.ts";
import { awaitsConfirming, confirmHeldStake } from "../../src/features/registry/held-stakes.ts";
import { reverseReceipt, reverseSettlement } from "../../src/features/registry/reversal.ts";
import { phrase, Refusal } from "../../src/lib/text/phrase.ts";
import { checkByHand, NO_WINNER, winnerSeat } from "../../src/tables/by-hand/ending.ts";
import { forceDefault, type Order, openLiveTable, pause, removePlayer, resume } from "../../src/tables/desk.ts";
import { firstAnswer } from "../../src/tables/hooks.ts";
import type { Table } from "../../src/tables/schema.ts";
import type { TableStore } from "../../src/tables/store.ts";

/** With no number it is this channel's table. One whose result waits for a referee counts as still there. */
function orderOf(
  request: Request,
  { game, reason }: { game?: number; reason: string },
  prefers: "live" | "waiting" = "live",
): Order {
  const { store, channelId } = request;
  const last = store.tables.lastEndedIn(channelId);
  const isWaiting =
    last?.status === "finished" && (awaitsConfirming(store, last) || (last.mode === "hand" && !last.confirmed));
  const waiting = isWaiting && (prefers === "waiting" || !store.tables.liveIn(channelId)) ? last : undefined;
  const table = game === undefined ? (waiting ?? tableHere(request)) : tableByNumber(request, game);
  return { referee: request.asker, tableId: table.id, reason };
}

function intervention(
  name: Bilingual,
  about: Bilingual,
  carryOut: (store: TableStore, order: Order) => Table,
): Command {
  return command({
    name,
    about,
    options: { reason: reasonOption, game: gameOption },
    run: (request, args) => answerOrder(request, carryOut(request.store, orderOf(request, args))),
  });
}

export const deskCommands: Command[] = [
  command({
    name: ["games", "játékok"],
    about: ["Running games, and whom they wait for", "A futó játékok, és hogy kire várnak"],
    run: (request) => request.reply(deskTablesMessage(request)),
  }),
  intervention(["pause", "szünet"], ["Stop a game and its clock", "Megállítod a játékot és az óráját"], pause),
  intervention(["resume", "folytatás"], ["Let a paused game go on", "Folytatódik a megállított játék"], resume),
  intervention(
    ["force", "léptetés"],
    ["Take the default for whoever is waited for", "Az alapértelmezett lépés a soron lévő helyett"],
    forceDefault,
  ),
  command({
    name: ["void", "érvénytelenítés"],
    about: ["End a game with no result; its stakes go back", "Eredmény nélkül lezárod a játékot; a tét visszajár"],
    options: { reason: reasonOption, game: gameOption },
    run(request, args) {
      const order = orderOf(request, args);
      const question = firstAnswer(request.app, (hooks) => hooks.questionBeforeVoid?.(request.t, order));
      return question ? request.show(question) : answerVoid(request, order);
    },
  }),
  command({
    name: ["confirm", "jóváhagyás"],
    about: [
      "Make a hand-played result count, or pay stakes held after a time-out",
      "Jóváhagyod egy kézi parti eredményét, vagy a visszatartott tét kifizetését",
    ],
    options: {
      game: gameOption,
      winner: optional(
        user("győztes", ["Of a game by hand; by default as it ended", "Kézi partinál; alapból ahogy lezárták"]),
      ),
      tie: flag("döntetlen", ["Nobody won", "Senki sem nyert"]),
      reason: optional(reasonOption),
    },
    run(request, { game, winner, tie, reason = "–" }) {
      const { store } = request;
      const order = orderOf(request, { game, reason }, "waiting");
      const table = store.tables.get(order.tableId);
      if (winner && tie) throw new Refusal("hand.refuse.winnerOrTie");
      if (winner || tie) checkByHand(table);
      if (table.mode === "bot" || (table.confirmed && awaitsConfirming(store, table)))
        return answerOrder(request, confirmHeldStake(store, order));
      const named = tie ? NO_WINNER : winner && winnerSeat(store, table, winner.userId);
      return confirmByHand(request, order, named);
    },
  }),
  command({
    name: ["remove", "kiállítás"],
    about: [
      "Remove a player; in a running game it is a resignation",
      "Kiállítasz egy játékost; futó játékban ez feladásnak számít",
    ],
    options: { player: user("játékos", ["Whom to remove", "Akit kiállítasz"]), reason: reasonOption, game: gameOption },
    run: (request, args) =>
      answerOrder(request, removePlayer(request.store, orderOf(request, args), args.player.userId)),
  }),
  command({
    name: ["open", "betekintés"],
    about: [
      "See a lobby’s or a running game’s decks and hands; the table is told",
      "Belenézel egy asztal paklijaiba és lapjaiba; az asztal értesül róla",
    ],
    options: { reason: reasonOption, game: gameOption },
    run(request, args) {
      const table = openLiveTable(request.store, orderOf(request, args));
      return respondAtTable(request, table, () => openedMessage(request, table));
    },
  }),
  command({
    name: ["reverse", "visszavonás"],
    about: ["Undo a game’s settlement, or a grant", "Visszavonod egy játék elszámolását vagy egy juttatást"],
    options: {
      reason: reasonOption,
      game: tableNumberOption(["The table whose stakes go back", "Az asztal, amelynek a tétje visszajár"]),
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
      if (receipt === undefined) {
        const { table, undone } = reverseSettlement(request.store, orderOf(request, { game, reason }));
        return answerOrder(request, table, undone);
      }
      const undone = reverseReceipt(request.store, request.asker, receipt, reason);
      await request.reply(
        longMessage(request.t, [phrase("table.desk.done"), ...undone], request.t("table.file.reversal")),
      );
    },
  }),
  command({
    name: ["log", "napló"],
    about: ["What referees did, and why", "A mesélői beavatkozások és indokaik"],
    options: {
      game: tableNumberOption(["Only this table’s", "Csak ennél az asztalnál"]),
      referee: optional(user("mesélő", ["Only this referee’s", "Csak az övéi"])),
      action: optional(
        text("művelet", ["Only this kind, as the log names it", "Csak ez a fajta, ahogy a napló nevezi"], {
          most: 20,
          suggest: ({ t }) => LOGGED_ACTIONS.map((value) => ({ name: actionName(t, value), value })),
        }),
      ),
    },
    run(request, { game, referee, action: typed }) {
      request.insistOnReferee();
      const action = typed === undefined ? undefined : readAction(request.t, typed);
      const tableId = game === undefined ? undefined : tableByNumber(request, game).id;
      return request.reply(logMessage(request, { tableId, refereeId: referee?.userId, action }));
    },
  }),
];
