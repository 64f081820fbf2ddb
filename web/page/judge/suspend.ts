// Lets the judge, which is plain blocking Rust, wait for a promise. `src/bin/judge.rs` imports
// these functions, and Binaryen's Asyncify gives it a stack that can be put aside.

/** Room for the values on that stack. */
const STACK_BYTES = 1 << 20;
const REWINDING = 2;

export interface Suspendable {
  memory: WebAssembly.Memory;
  check(): void;
  __wbindgen_malloc(bytes: number, alignment: number): number;
  asyncify_get_state(): number;
  asyncify_start_unwind(stack: number): void;
  asyncify_stop_unwind(): void;
  asyncify_start_rewind(stack: number): void;
  asyncify_stop_rewind(): void;
}

interface Caller {
  answer(order: string): Promise<string>;
  begins(stage: number, runs?: number): void;
}

let [module, caller, stack]: [Suspendable?, Caller?, number?] = [];
let [handed, order] = ["", ""];
let conclusion: { isDone: boolean; text: string } | undefined;

export function received(): string {
  return handed;
}

/** It is called twice for each order: on the way out, and on the way back in. */
export function suspend(text: string): void {
  order = text;
  if (module?.asyncify_get_state() === REWINDING) module.asyncify_stop_rewind();
  else module?.asyncify_start_unwind(stack ?? 0);
}

export function begins(stage: number, runs?: number): void {
  caller?.begins(stage, runs);
}

export function conclude(isDone: boolean, text: string): void {
  conclusion = { isDone, text };
}

/** Once for each worker. */
export async function check(own: Suspendable, solution: string, by: Caller): Promise<string> {
  [module, caller, handed, stack] = [own, by, solution, own.__wbindgen_malloc(STACK_BYTES, 16)];
  // Asyncify reads where its room starts and ends from the first two words.
  new Uint32Array(own.memory.buffer, stack, 2).set([stack + 8, stack + STACK_BYTES]);
  for (own.check(); !conclusion; own.check()) {
    own.asyncify_stop_unwind();
    handed = await by.answer(order);
    own.asyncify_start_rewind(stack);
  }
  if (!conclusion.isDone) throw new Error(conclusion.text);
  return conclusion.text;
}
