// The part of the Rust library that reads and makes boards, which is loaded when it is needed.

import * as rest from "../glue/rest.js";
import type { Asked, Problem } from "./library.ts";

export type Reading =
  | {
      problem: Problem;
      text: string;
      link: string;
      answer: number;
      player: string;
      notes: string[];
    }
  | { fault: string; floats: boolean; has_rows: boolean };

export interface Order {
  answers?: { start: number; end: number };
  family?: string;
  size?: [rows: number, columns: number];
  is_tidy: boolean;
}

export type Ordered = Asked & { order: Order; seed: number };

export async function loadReaders(): Promise<void> {
  await rest.default({ module_or_path: new URL("rest.wasm", import.meta.url) });
}

/** An edit, the store and the screen all ask about the same text. */
let last: { asked: string; reading: Reading } | undefined;

export function read(
  request: Asked & { text: string; settle: boolean; is_pasted: boolean },
): Reading {
  const asked = JSON.stringify(request);
  if (last?.asked !== asked) last = { asked, reading: JSON.parse(rest.read(asked)) as Reading };
  return last.reading;
}

/** Nothing, if the link is not whole. */
export function follow(request: Asked & { fragment: string }): [Problem, string] | null {
  return JSON.parse(rest.follow(JSON.stringify(request))) as [Problem, string] | null;
}

export function order(request: Ordered): string {
  return JSON.parse(rest.order(JSON.stringify(request))) as string;
}

export { decode, families } from "../glue/rest.js";
