import type { Request } from "../request.ts";

/** Handles a button, a menu or a form: `args` come from its id, `values` from what was chosen or typed. */
export type Route = (request: Request, args: string[], values: string[]) => Promise<void>;

/** Route names are in messages that people keep, so they never change. */
export type Routes = Record<string, Route>;
