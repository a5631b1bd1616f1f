import * as z from "zod";

// A control is a button, a menu or a form. Its id is its name and its arguments, joined by colons, so it needs no
// memory. Ids are in messages that people keep, so a name never changes.

export const wholeNumber = z
  .string()
  .regex(/^-?\d{1,15}$/)
  .transform(Number);
export const anyText = z.string();
export const pageNumber = wholeNumber.pipe(z.number().min(0).max(999_999)).optional();

type Schemas = readonly z.ZodType<string | number | undefined>[];
type Values = readonly (string | number | undefined)[];

export interface Control<Args extends Values = Values> {
  name: string;
  id(...args: Args): string;
  /** Undefined if these are not its arguments. */
  read(written: readonly string[]): Args | undefined;
}

type ControlOf<Given extends Schemas> =
  z.output<z.ZodTuple<Given, null>> extends infer Args extends Values ? Control<Args> : never;

/** The bot does not start while one of these has no handler. */
export const DECLARED_CONTROLS: Control[] = [];

export function control<const Given extends Schemas>(name: string, schemas: Given): ControlOf<Given> {
  const declared: Control = {
    name,
    id: (...args) => [name, ...args].join(":").replace(/:+$/, ""),
    read(written) {
      const args = schemas.map((schema, place) => schema.safeParse(written[place] || undefined));
      return args.every(({ success }) => success) ? args.map(({ data }) => data) : undefined;
    },
  };
  DECLARED_CONTROLS.push(declared);
  // Each argument was read by its own schema, which is the very thing that `ControlOf` states.
  return declared as ControlOf<Given>;
}

/** Declares controls by name, each with the schemas of its arguments. */
export function controls<const Given extends Record<string, Schemas>>(
  given: Given,
): { [Name in keyof Given]: ControlOf<Given[Name]> } {
  const declared = Object.entries(given).map(([name, schemas]) => [name, control(name, schemas)]);
  return Object.fromEntries(declared);
}

/** A long menu is split into several, whose ids end in `#1`, `#2` and so on. */
export function splitControlId(id: string): { name: string; args: string[] } {
  const [name = "", ...args] = id.replace(/#\d+$/, "").split(":");
  return { name, args };
}
