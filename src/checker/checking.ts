import type { Answer, Question } from "./messages.ts";

/** The bundle of `worker.ts`, which `build.js` puts here: a page in a file can load no second one. */
declare const WORKER_CODE: string;

/** Checks records off the page's thread, one at a time. Only the newest question is ever answered. */
export class Checking {
  private readonly url = URL.createObjectURL(new Blob([WORKER_CODE], { type: "text/javascript" }));
  private idle: Worker | undefined;
  private busy: Worker | undefined;

  /** `answered` gets null if the check itself failed. */
  ask(question: Question, answered: (answer: Answer | null) => void): void {
    this.cancel();
    const worker = this.idle ?? new Worker(this.url);
    [this.busy, this.idle] = [worker, undefined];
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      if (this.busy !== worker) return;
      [this.busy, this.idle] = [undefined, worker];
      answered(data);
    };
    worker.onerror = () => {
      if (this.busy !== worker) return;
      this.cancel();
      answered(null);
    };
    worker.postMessage(question);
  }

  cancel(): void {
    this.busy?.terminate();
    this.busy = undefined;
  }
}
