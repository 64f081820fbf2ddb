// One run's output and time, and the sandbox's line to the referee.

import type { Order, Ran, Told } from "./protocol.ts";

const MOST_OUTPUT = 1 << 20;
const KEPT_ERRORS = 1 << 14;
/** A browser's stack is far smaller than the command line's. A program may catch and print this. */
export const TOO_DEEP = /Maximum call stack size|too much recursion/;

/** Taken now, before a program can replace them. */
export const tell: (told: Told) => void = postMessage.bind(self);
const now = performance.now.bind(performance);

export class Recording {
  private readonly started = now();
  output = "";
  errors = "";
  hasEnded = false;

  constructor(readonly order: Order) {}

  get millis(): number {
    return now() - this.started;
  }

  print(text: string): void {
    if (this.hasEnded) return;
    this.output += text.slice(0, MOST_OUTPUT + 1);
    if (this.output.length > MOST_OUTPUT) this.end(1, { ending: "flooded" });
  }

  complain(text: string): void {
    this.errors += text;
    if (this.errors.length > 4 * KEPT_ERRORS) this.errors = this.errors.slice(-KEPT_ERRORS);
  }

  /** Only the first call counts, since a program can catch what should have ended it. */
  end(status: number, more: Partial<Ran> = {}): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    const { millis } = this;
    const ran: Ran = {
      ending: millis > this.order.millis ? "out-of-time" : "ended",
      status: status & 0xff,
      // A cut may fall inside a character, which JSON cannot carry to Rust.
      output: this.output.toWellFormed(),
      errors: this.errors.slice(-KEPT_ERRORS).toWellFormed(),
      millis,
      ...more,
    };
    tell({ ran });
  }
}
