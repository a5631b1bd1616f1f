const WIDTH = 30;

/** A bar that redraws itself on a terminal. In a log it takes a line for each tenth instead. */
export function progressBar(total: number, out: Pick<NodeJS.WriteStream, "write" | "isTTY">): (done: number) => void {
  const steps = out.isTTY ? 200 : 10;
  let shown = 0;
  return (done) => {
    const step = Math.floor((steps * done) / total);
    if (step === shown) return;
    shown = step;
    const bar = "#".repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, "-");
    const line = `[${bar}] ${String(Math.floor((100 * done) / total)).padStart(3)}% ${done}/${total}`;
    out.write(out.isTTY ? `\r${line}${done === total ? "\n" : ""}` : `${line}\n`);
  };
}
