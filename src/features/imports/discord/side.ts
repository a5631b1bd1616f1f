import type { DiscordSide } from "../../../discord/side.ts";
import { hasUnclaimed } from "../claims.ts";
import { claimControls, rulingControls } from "../controls.ts";
import { claimRoutes } from "./claiming.ts";
import { importRoutes } from "./import.ts";
import { namesakeRoutes } from "./namesakes.ts";
import { rulingRoutes } from "./ruling.ts";

export const side: DiscordSide = {
  routes: [...importRoutes, ...claimRoutes, ...namesakeRoutes, ...rulingRoutes],
  requestHooks: {
    doorButtons({ store, guildId, t }, page) {
      if (page === "goods") return [{ id: rulingControls.claims.id(), label: t("claims.button.waiting") }];
      const isOffered = page === "characters" && hasUnclaimed(store, guildId);
      return isOffered ? [{ id: claimControls.claim.id(), label: t("claims.button.door"), style: "main" }] : [];
    },
  },
};
