import { tableControls } from "../../tables/controls.ts";
import { routes } from "../interactions/routes.ts";
import {
  defaultChoice,
  joinTable,
  joinTeam,
  leaveTable,
  openPanel,
  pauseByAgreement,
  refusePause,
  resignation,
  resumeByPlayer,
  revealingDecks,
  sayAtTable,
  seatComputer,
  showHand,
  showNext,
  showSideButtons,
  showTalkForm,
  startTable,
} from "./actions.ts";
import { replyWithAudit, replyWithChecker, replyWithTextAudit, showRecordForm } from "./audit-reply.ts";
import { replyWithReview, showHint } from "./coach.ts";
import { sittingAt, tableById } from "./find.ts";
import { gamesMessage } from "./history.ts";
import { DEFAULT_MOVE, decodeMove } from "./move-controls.ts";
import { askForRematch } from "./open-table.ts";
import { makeMove } from "./respond.ts";

const own = routes(tableControls, {
  join: (request, id) => joinTable(request, tableById(request, id)),
  leave: (request, id) => leaveTable(request, tableById(request, id)),
  computer: (request, id, seats) => seatComputer(request, tableById(request, id), seats),
  team: (request, id, team) => joinTeam(request, tableById(request, id), team),
  start: (request, id, termsShown = "") => startTable(request, tableById(request, id), termsShown),
  pause: (request, id) => pauseByAgreement(request, tableById(request, id), "agrees"),
  askPause: (request, id) => pauseByAgreement(request, tableById(request, id), "asks"),
  more: (request, id) => showSideButtons(request, tableById(request, id)),
  noPause: (request, id) => refusePause(request, tableById(request, id)),
  say: (request, id) => showTalkForm(request, tableById(request, id)),
  next: showNext,
  resume: (request, id) => resumeByPlayer(request, tableById(request, id)),
  said: (request, id) => sayAtTable(request, tableById(request, id), request.value),
  hand: (request, id) => showHand(request, tableById(request, id)),
  hint: (request, id, question) => showHint(request, tableById(request, id), question),
  review: (request, id) => replyWithReview(request, tableById(request, id)),
  rematch: (request, id) => askForRematch(request, tableById(request, id)),
  audit: (request, id) => replyWithAudit(request, tableById(request, id)),
  checker: replyWithChecker,
  paste: (request, id) => showRecordForm(request, id ? tableById(request, id) : undefined),
  record: (request, id) =>
    replyWithTextAudit(request, request.values.join("\n"), id ? tableById(request, id) : undefined),
  games: (request, page, userId) => request.show(gamesMessage(request, userId, page)),
  resign: (request, id) => resignation.ask(request, tableById(request, id).id),
  agree: (request, id) => revealingDecks.ask(request, tableById(request, id).id),

  async move(request, id, question, written) {
    const sitting = sittingAt(request, tableById(request, id), question);
    const text = request.value || written;
    const move =
      text === DEFAULT_MOVE ? defaultChoice(request, sitting) : decodeMove(sitting.scene, text, sitting.seat.seat);
    await makeMove(request, sitting.seat, move, question);
  },

  open: (request, id, question, opens) =>
    openPanel(request, sittingAt(request, tableById(request, id), question), opens, request.values),
});

export const tableRoutes = [...own, ...resignation.routes, ...revealingDecks.routes];
