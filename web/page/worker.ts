// All the work that could freeze the page. `supervisor.ts` says how it survives a hang.

import * as library from "./library.ts";
import { javascript } from "./sandbox/javascript.ts";
import { python } from "./sandbox/python.ts";
import type { Mode, Run, Sandbox } from "./sandbox/run.ts";

export type Task = { order: library.Ordered } | { solution: library.Solution; log: Run[] };
export type News =
  | { stage: number; runs?: number }
  | { limit: number }
  | { ran: Run }
  | { result: unknown }
  | { trouble: string };

/** Taken now, before a solution can replace it. */
const tell: (news: News) => void = postMessage.bind(self);

/** What `src/check.rs` calls. */
class Referee {
  private runs = 0;
  private isBroken = false;

  constructor(
    private readonly sandbox: Sandbox,
    private readonly log: Run[],
  ) {}

  run(input: string, limit: number, mode: Mode): string {
    if (this.runs < this.log.length) return JSON.stringify(this.log[this.runs++]);
    // The supervisor is about to end this worker.
    while (this.isBroken);
    tell({ limit });
    const ran = this.sandbox.run(input, limit, mode);
    tell({ ran });
    this.isBroken = ran.hasBrokenRuntime === true;
    return JSON.stringify(ran);
  }

  stage(stage: number, runs?: number): void {
    tell({ stage, runs });
  }
}

async function perform(task: Task): Promise<unknown> {
  await library.loadRest();
  if ("order" in task) return library.order(task.order);
  const { name, code, is_python } = task.solution;
  const sandbox = is_python ? await python(name, code) : javascript(name, code);
  return library.check(
    { ...task.solution, syntax_error: sandbox.syntaxError },
    new Referee(sandbox, task.log),
  );
}

onmessage = ({ data }: MessageEvent<Task>) => {
  perform(data).then(
    (result) => tell({ result }),
    (error: unknown) => tell({ trouble: error instanceof Error ? error.message : String(error) }),
  );
};
