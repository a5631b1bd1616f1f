import type { Routes } from "../../interactions/command.ts";
import { confirmRoutes } from "./confirm.ts";
import { rollRoutes } from "./rolling.ts";

export const byHandRoutes: Routes = { ...rollRoutes, ...confirmRoutes };
