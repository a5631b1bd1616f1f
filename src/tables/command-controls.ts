import * as z from "zod";
import { anyText, controls, wholeNumber } from "../lib/control.ts";

/** A command's default names, such as `game new`. */
const path = anyText;
/** What the button settles, as a query string. */
const preset = anyText.optional();
const callId = wholeNumber;
const formPage = wholeNumber;

/** Any command can be a button. It then gets its options from a form, and runs the very same handler. */
export const commandControls = controls({
  run: [path, preset],
  /** Runs it, and offers its form under the answer. */
  view: [path, preset],
  form: [path, preset],
  callForm: [callId, formPage],
  /** `again` if `callForm` opened it, whose message is then of no more use. */
  callFilled: [callId, formPage, z.literal("again").optional()],
  callRun: [callId],
});

export interface Preset {
  /** Null leaves an option out of the form. */
  given?: Record<string, string | number | boolean | null | undefined>;
  needs?: string;
  tableId?: number;
}

// No option's name can begin with a dot.
export const [NEEDS, TABLE] = [".needs", ".table"];

/** Only the signs that mean something in an id: an escaped accent would take 6 of its 100 characters. */
const escaped = (value: string): string => value.replace(/[%&=+:#]/g, encodeURIComponent);

export function commandId(how: "run" | "view" | "form", command: string, preset: Preset = {}): string {
  const { given, needs, tableId } = preset;
  const pairs = Object.entries({ ...given, [NEEDS]: needs, [TABLE]: tableId }).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${escaped(String(value ?? ""))}`,
  );
  return commandControls[how].id(command, pairs.join("&"));
}
