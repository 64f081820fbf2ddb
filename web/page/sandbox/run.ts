// What the two languages' runners have in common.

export interface Run {
  ending: "finished" | "crashed" | "out-of-time" | "flooded";
  output: string;
  errors: string;
  millis: number;
  hasBrokenRuntime?: boolean;
}

/** As `Mode` in the judge's `runner.rs`. */
export type Mode = "Fresh" | "Watched" | "Recorded";

export interface Sandbox {
  syntaxError: string | null;
  run(input: string, limit: number, mode: Mode): Run;
}

const MOST_OUTPUT = 1 << 20;
const KEPT_ERRORS = 1 << 14;

/** One run's output and time. */
export class Recording {
  private readonly started = performance.now();
  private output = "";
  private errors = "";

  get millis(): number {
    return performance.now() - this.started;
  }

  get isFlooded(): boolean {
    return this.output.length > MOST_OUTPUT;
  }

  print(text: string): void {
    if (!this.isFlooded) this.output += text.slice(0, MOST_OUTPUT + 1);
  }

  complain(text: string): void {
    this.errors += text;
    if (this.errors.length > 4 * KEPT_ERRORS) this.errors = this.errors.slice(-KEPT_ERRORS);
  }

  end(hasCrashed: boolean, limit: number): Run {
    const millis = this.millis;
    const own = hasCrashed ? "crashed" : "finished";
    const ending = this.isFlooded ? "flooded" : millis > limit ? "out-of-time" : own;
    // A cut may fall inside a character, which JSON cannot carry to Rust.
    const whole = (text: string): string =>
      new TextDecoder("utf-8", { ignoreBOM: true }).decode(new TextEncoder().encode(text));
    return {
      ending,
      output: whole(this.output),
      errors: whole(this.errors.slice(-KEPT_ERRORS)),
      millis,
    };
  }
}
