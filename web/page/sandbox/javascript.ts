// The sandbox for JavaScript: this worker's own engine, dressed as Node.

import { Run } from "./node/run.ts";
import { dressGlobals } from "./node/names.ts";
import type { Order, Program } from "./protocol.ts";
import { Recording, tell } from "./recording.ts";

const listen = addEventListener.bind(self);
let solve: ((order: Order) => void) | undefined;
let run: Run | undefined;

/** `code` is a function, as `judge/script.ts` makes it. */
function start({ name, code }: Program): (order: Order) => void {
  const main = (0, eval)(code) as () => unknown;
  const putGlobalsBack = dressGlobals();
  tell({ syntaxError: null });
  return (order) => {
    putGlobalsBack();
    run = new Run(name, new Recording(order));
    run.start(main);
  };
}

listen("message", ({ data }) => (solve ? solve(data) : (solve = start(data))));
listen("unhandledrejection", (event) => {
  event.preventDefault();
  run?.crash(event.reason, ["unhandledRejection", "uncaughtException"]);
});
listen("error", (event) => {
  if (!run) return;
  event.preventDefault();
  run.crash(event.error);
});
