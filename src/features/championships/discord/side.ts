import type { App } from "../../../discord/context.ts";
import type { DiscordHooks } from "../../../discord/hooks.ts";
import { routes } from "../../../discord/interactions/routes.ts";
import type { DiscordSide } from "../../../discord/side.ts";
import { contestOf, entrantOf, isLiveGame } from "../contest.ts";
import { championshipControls } from "../controls.ts";
import { oweUpdate } from "../notices.ts";
import { changeEntryDeck, contestTagged, showInFull, signOff, signUp } from "./actions.ts";
import { ChampionshipNotes, deliverChampionship, deliverSeating, followMatchTable, SEATING } from "./delivery.ts";
import { championshipPageRoutes, championshipsButton } from "./door.ts";
import {
  askResult,
  askWaitingStep,
  droppingOut,
  refereesRuling,
  showResultForm,
  voidAsksFirst,
  voidingPlayedOn,
  voidPreview,
} from "./rulings.ts";

const own = routes(championshipControls, {
  enter: (request, tag) => signUp(request, contestTagged(request, tag)),
  entryDeck: (request, tag) => changeEntryDeck(request, contestTagged(request, tag)),
  withdraw: (request, tag) => signOff(request, contestTagged(request, tag)),
  standings: (request, tag) => showInFull(request, contestTagged(request, tag)),
  waitingStep: (request, tag) => askWaitingStep(request, contestTagged(request, tag)),
  nameWinner: (request, tag, ...result) => showResultForm(request, contestTagged(request, tag), ...result),
  winnerNamed: (request, tag, ...result) => askResult(request, contestTagged(request, tag), ...result),
});

function hooks(app: App): DiscordHooks {
  const { store } = app;
  const notes = new ChampionshipNotes();
  return {
    deliverers: {
      championship: (id, rows) => deliverChampionship({ ...app, notes }, id, rows),
      [SEATING]: (id, rows) => deliverSeating({ ...app, notes }, id, rows),
    },
    questionBeforeVoid(t, order) {
      if (!voidAsksFirst(store, order)) return undefined;
      const { referee, ...args } = order;
      return voidingPlayedOn.question({ store, t, userId: referee.userId }, args, voidPreview(store, order));
    },
    onTableDelivery: (tableId, isShutOut) => followMatchTable(app, tableId, isShutOut),
    onAccessChanged(guildId) {
      for (const championship of store.championships.allLive().filter((live) => live.guildId === guildId)) {
        notes.refused.delete(championship.id);
        oweUpdate(store, championship);
      }
    },
    tablesUnder: (channelId) =>
      store.championships
        .allLive()
        .flatMap(({ id, threadsIn }) => (threadsIn === channelId ? contestOf(store, id).matches : []))
        .flatMap(({ games }) => games)
        .filter(isLiveGame)
        .map(({ tableId }) => tableId),
  };
}

export const side: DiscordSide = {
  routes: [
    ...own,
    ...refereesRuling.routes,
    ...droppingOut.routes,
    ...voidingPlayedOn.routes,
    ...championshipPageRoutes,
  ],
  requestHooks: {
    doorButtons: (request, page) => (page === "play" || page === "desk" ? [championshipsButton(request)] : []),
    wayBackToEnter(request) {
      const isEntering =
        request.call?.path === "championship join" || request.controlName === championshipControls.enter.name;
      return isEntering ? championshipsButton(request) : undefined;
    },
    hasSomethingToEnter: ({ store, guildId, userId }) =>
      store.championships
        .liveOn(guildId)
        .some(({ id, status }) => status === "signup" && !entrantOf(contestOf(store, id), userId)),
  },
  hooks,
};
