// The Rust library's requests and replies. `../src` defines them.

import type { Frame } from "../../src/app/render/html/player.js";
import * as first from "../glue/first.js";
import * as rest from "../glue/rest.js";

export const PROBLEMS = [
  "puyo",
  "marble",
  "marble-possible",
  "marble-route",
  "marble-unlimited",
] as const;
export type Problem = (typeof PROBLEMS)[number];
export type Language = "en" | "ko";

interface Asked {
  language: Language;
  problem: Problem;
}

export interface Round {
  seed: number;
  score: { level: number; right: number; total: number };
  board: string;
  route: string;
}

export type Action =
  | "look"
  | "undo"
  | "restart"
  | "hint"
  | "no-win"
  | "give-up"
  | "next"
  | { tilt: string }
  | { answer: number };

export interface View {
  round: Round;
  drawing: string;
  frame: Frame;
  rows: string[];
  status: string;
  standing: "open" | "won" | "blue-fell" | "out-of-tilts";
  hint: string | null;
  result: { grade: "right" | "longer" | "wrong"; message: string; player: string } | null;
}

export type Reading =
  | {
      problem: Problem;
      text: string;
      link: string;
      answer: number;
      player: string;
      notes: string[];
    }
  | { fault: string; floats: boolean };

export interface Order {
  answers?: { start: number; end: number };
  family?: string;
  size?: [rows: number, columns: number];
  is_tidy: boolean;
}

export type Ordered = Asked & { order: Order; seed: number };
export type Solution = Asked & { name: string; code: string; is_python: boolean; seed: number };

export interface Checked {
  verdict: string;
  markup: string;
}

export async function loadFirst(): Promise<void> {
  await first.default({ module_or_path: new URL("first.wasm", import.meta.url) });
}

/** For `read`, `order`, `families` and `check`. */
export async function loadRest(): Promise<void> {
  await rest.default({ module_or_path: new URL("rest.wasm", import.meta.url) });
}

export function play(
  move: Asked & { round?: Round; seed: number; is_daily: boolean; action: Action },
): View {
  return JSON.parse(first.play(JSON.stringify(move))) as View;
}

export function read(request: Asked & { text: string; settle: boolean }): Reading {
  return JSON.parse(rest.read(JSON.stringify(request))) as Reading;
}

export function order(request: Ordered): string {
  return JSON.parse(rest.order(JSON.stringify(request))) as string;
}

export function check(
  solution: Solution & { syntax_error: string | null },
  referee: object,
): Checked {
  return JSON.parse(rest.check(JSON.stringify(solution), referee)) as Checked;
}

export function drawSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

export { icon, rows_in_link as rowsInLink, say } from "../glue/first.js";
export { families } from "../glue/rest.js";
