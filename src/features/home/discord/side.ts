import type { Request } from "../../../discord/interactions/request.ts";
import { routes } from "../../../discord/interactions/routes.ts";
import type { DiscordSide } from "../../../discord/side.ts";
import { tableById } from "../../../discord/table/find.ts";
import type { Table } from "../../../tables/schema.ts";
import { doorControls } from "../controls.ts";
import { closeOldRequests } from "../requests.ts";
import { noteReferee, tellReferees } from "./calling.ts";
import { deskMessage, deskPage, deskTablePage } from "./desk.ts";
import { footerOfErrand, remediesFor } from "./errands.ts";
import { myTablePage } from "./my-table.ts";
import { doorPage } from "./pages.ts";
import { requestRoutes } from "./requests.ts";

const chosenTable = (request: Request, id?: number): Table => tableById(request, id ?? Number(request.value));

const doorRoutes = routes(
  doorControls,
  {
    door: (request, page) => request.show(doorPage(request, page)),
    myTable: (request, id) => request.show(myTablePage(request, chosenTable(request, id))),
    desk: (request, page) => request.show(deskMessage(request, page)),
    deskPage: (request, page) => request.show(deskPage(request, page)),
    deskTable: (request, id) => request.show(deskTablePage(request, chosenTable(request, id))),
  },
  (request) => doorPage(request, "home"),
);

export const side: DiscordSide = {
  routes: [...doorRoutes, ...requestRoutes],
  requestHooks: {
    remediesFor,
    footerFor(request, call) {
      const isDeskJob = call?.path.startsWith("referee ") && !request.isTyped && request.isReferee;
      if (isDeskJob) return [{ id: doorControls.desk.id(), label: request.t("home.page.desk") }];
      return footerOfErrand(request, call?.path ?? request.controlName);
    },
    onCommand(request) {
      // Whoever is seeing to their own data gets none added.
      if (!request.call?.path.startsWith("privacy ")) noteReferee(request);
    },
  },
  hooks: (app) => ({
    deliverers: {
      async desk(_, rows) {
        const guildIds = new Set(rows.flatMap(({ owed }) => (owed.type === "update" ? owed.guildId : [])));
        for (const guildId of guildIds) await tellReferees(app, guildId);
        app.deliveries.settle(rows);
      },
    },
    async upkeep() {
      closeOldRequests(app.store);
      for (const guildId of app.client.guilds.cache.keys()) await tellReferees(app, guildId);
    },
  }),
};
