import { type ChildProcess, execFile } from "node:child_process";
import { promisify } from "node:util";

// Parts that look at no clock run in processes of their own. Those stand still except during `untimed` work, so they
// use the second core while a timed part sets up, and leave the machine quiet while it measures.

const processes: ChildProcess[] = [];
let untimedDepth = 0;

function signalAll(signal: NodeJS.Signals): void {
  for (const child of processes) child.kill(signal);
}

process.on("exit", () => signalAll("SIGKILL"));

/** Runs one part with this run's options, and gives its figures. Await them in `untimed`. */
export async function inBackground(part: string): Promise<object> {
  const args = [...process.execArgv, ...process.argv.slice(1), "--only", part, "--json"];
  const running = promisify(execFile)(process.execPath, args);
  processes.push(running.child);
  running.child.kill("SIGSTOP");
  const { machine: _, benchSeconds: __, ...figures } = JSON.parse((await running).stdout.trim().split("\n").at(-1));
  return figures;
}

/** For setting up and waiting, on which no figure depends. */
export async function untimed<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  if (untimedDepth++ === 0) signalAll("SIGCONT");
  try {
    return await work();
  } finally {
    if (--untimedDepth === 0) signalAll("SIGSTOP");
  }
}
