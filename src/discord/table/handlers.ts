import { NO_WINNER } from "../../tables/by-hand/ending.ts";
import { seatOf } from "../../tables/person.ts";
import type { Routes } from "../interactions/command.ts";
import {
  defaultChoice,
  joinTable,
  joinTeam,
  leaveTable,
  openPanel,
  pauseByAgreement,
  resignation,
  resumeByPlayer,
  revealingDecks,
  sayAtTable,
  seatComputer,
  showHand,
  startTable,
} from "./actions.ts";
import { replyWithAudit, replyWithTextAudit, showRecordForm } from "./audit-reply.ts";
import { endByHand, winnerQuestion } from "./by-hand/actions.ts";
import { replyWithReview, showHint } from "./coach.ts";
import { sittingAt, tableById } from "./find.ts";
import { gamesMessage, readPage } from "./history.ts";
import { DEFAULT_MOVE, decodeMove } from "./move-controls.ts";
import { askForRematch } from "./open-table.ts";
import { makeMove } from "./respond.ts";

export const tableRoutes: Routes = {
  join: (request, [id]) => joinTable(request, tableById(request, id)),
  leave: (request, [id]) => leaveTable(request, tableById(request, id)),
  computer: (request, [id, seats]) => seatComputer(request, tableById(request, id), Number(seats)),
  team: (request, [id, team]) => joinTeam(request, tableById(request, id), Number(team)),
  start: (request, [id, termsShown = ""]) => startTable(request, tableById(request, id), termsShown),
  pause: (request, [id]) => pauseByAgreement(request, tableById(request, id), true),
  resume: (request, [id]) => resumeByPlayer(request, tableById(request, id)),
  said: (request, [id], [text = ""]) => sayAtTable(request, tableById(request, id), text),
  hand: (request, [id]) => showHand(request, tableById(request, id)),
  hint: (request, [id, question]) => showHint(request, tableById(request, id), Number(question)),
  review: (request, [id]) => replyWithReview(request, tableById(request, id)),
  rematch: (request, [id]) => askForRematch(request, tableById(request, id)),
  audit: (request, [id]) => replyWithAudit(request, tableById(request, id)),
  paste: (request, [id]) => showRecordForm(request, id ? tableById(request, id) : undefined),
  record: (request, [id], parts) =>
    replyWithTextAudit(request, parts.join("\n"), id ? tableById(request, id) : undefined),
  games: (request, [page, userId]) => request.show(gamesMessage(request, userId || undefined, readPage(page))),

  end(request, [id, winner]) {
    const table = tableById(request, id);
    if (winner === undefined) return request.reply(winnerQuestion(request, table));
    seatOf(request.store, table, request.userId);
    return endByHand(request, table, request.store.tables.seats(table.id)[Number(winner)]?.seat ?? NO_WINNER);
  },

  async move(request, [id, question, written], [chosen]) {
    const sitting = sittingAt(request, tableById(request, id), Number(question));
    const text = chosen ?? written ?? "";
    const move =
      text === DEFAULT_MOVE ? defaultChoice(request, sitting) : decodeMove(sitting.scene, text, sitting.seat.seat);
    await makeMove(request, sitting.seat, move, Number(question));
  },

  open: (request, [id, question, opens = ""], values) =>
    openPanel(request, sittingAt(request, tableById(request, id), Number(question)), opens, values),

  resign: (request, [id]) => resignation.ask(request, tableById(request, id).id),
  agree: (request, [id]) => revealingDecks.ask(request, tableById(request, id).id),
  ...resignation.routes,
  ...revealingDecks.routes,
};
