import type { Control } from "../../lib/control.ts";
import type { Message } from "../messages/message.ts";
import type { Request } from "./request.ts";

/** A control with its handler. */
export interface Route {
  control: Control;
  /** Undefined if the id's arguments cannot be read. */
  handle(request: Request, written: readonly string[]): Promise<void> | undefined;
  /** Where such an id leads. */
  currentPanel?: (request: Request) => Message;
}

/** What was chosen from a menu or typed into a form is in `request.values`. */
type Handler<Of> = Of extends Control<infer Args> ? (request: Request, ...args: Args) => Promise<void> : never;

export type Handlers<Group> = { [Name in keyof Group]: Handler<Group[Name]> };

/** Binds a handler to each of a group's controls. */
export function routes<Group extends Record<string, Control>>(
  group: Group,
  handlers: Handlers<Group>,
  currentPanel?: Route["currentPanel"],
): Route[] {
  return Object.entries(group).map(([name, control]) => {
    // `Handlers` gives each name the arguments that its own control reads.
    const handler = handlers[name] as Handler<Control>;
    const handle: Route["handle"] = (request, written) => {
      const args = control.read(written);
      return args && handler(request, ...args);
    };
    return { control, handle, currentPanel };
  });
}

/** Throws if two controls have one name, or if one has no handler. */
export function routesByName(all: readonly Route[], declared: readonly Control[]): Map<string, Route> {
  const byName = new Map<string, Route>();
  for (const route of all) {
    if (byName.has(route.control.name)) throw new Error(`Two controls are named ${route.control.name}.`);
    byName.set(route.control.name, route);
  }
  const unbound = declared.find((control) => byName.get(control.name)?.control !== control);
  if (unbound) throw new Error(`The control ${unbound.name} has no handler.`);
  return byName;
}
