import { setImmediate as nextTurn } from "node:timers/promises";

const MANY_ANSWERS = 6;
const SATURATED = 0.8;
const SAMPLE_MS = 200;
const LASTS_MS = 1000;
const LONGEST_LINE = 500;

/**
 * Tells when answers pile up because this process is short of time, rather than because Discord is slow. What can
 * wait or be left out then gives way, so that every interaction still gets its answer in 3 seconds.
 */
export class Strain {
  private answersUnderWay = 0;
  private sample = performance.eventLoopUtilization();
  private utilization = 0;
  private highUntil = 0;
  private inLine = 0;
  private lastInLine = Promise.resolve();

  get isHigh(): boolean {
    return performance.now() < this.highUntil;
  }

  /**
   * For what follows an answer. Under strain one goes on in each turn of the event loop, so they take only the time that new
   * interactions leave. A line that is too long does not wait, or moves would be accepted whose boards never come.
   */
  giveWay(): Promise<void> {
    if (!this.isHigh) return this.lastInLine;
    this.inLine += 1;
    this.lastInLine = this.lastInLine.then(async () => {
      if (this.inLine <= LONGEST_LINE) await nextTurn();
      this.inLine -= 1;
    });
    return this.lastInLine;
  }

  async during<Result>(answer: Promise<Result>): Promise<Result> {
    this.answersUnderWay += 1;
    const { idle, active, utilization } = performance.eventLoopUtilization(this.sample);
    if (idle + active >= SAMPLE_MS) {
      this.utilization = utilization;
      this.sample = performance.eventLoopUtilization();
    }
    if (this.answersUnderWay > MANY_ANSWERS && this.utilization > SATURATED)
      this.highUntil = performance.now() + LASTS_MS;
    try {
      return await answer;
    } finally {
      this.answersUnderWay -= 1;
    }
  }
}
