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
  callFilled: [callId, formPage],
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

export function commandId(how: "run" | "view" | "form", command: string, preset: Preset = {}): string {
  const { given, needs, tableId } = preset;
  const pairs = Object.entries({ ...given, [NEEDS]: needs, [TABLE]: tableId }).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value ?? "")]],
  );
  return commandControls[how].id(command, String(new URLSearchParams(Object.fromEntries(pairs))));
}
