import { STOP_SIGNALS } from "../lib/stop-signals.ts";

const LOOK_EVERY_MS = 200;

/** Resolves when the program is told to stop. Further signals change nothing, since stopping takes seconds at most. */
export function whenToldToStop(): Promise<null> {
  return new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, () => resolve(null));
    // npm passes a signal on to the shell that it has started, which dies and leaves this process behind.
    const { npm_lifecycle_event: script = "" } = process.env;
    const { ppid } = process;
    if (["start", "npx"].includes(script))
      setInterval(() => process.ppid !== ppid && resolve(null), LOOK_EVERY_MS).unref();
  });
}
