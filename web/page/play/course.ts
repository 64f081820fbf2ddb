// A round as the browser keeps it, for all its tabs. The library decides every move.

import { drawSeed, play } from "../library.ts";
import type { Action, Puzzle, View } from "../library.ts";
import { language } from "../parts.ts";
import { kept } from "../store.ts";

export const DAY_MILLISECONDS = 86_400_000;
/** A new day does not take the board from someone who moved so lately. */
const PLAYING_MILLISECONDS = 120_000;

export interface Mode {
  puzzle: Puzzle;
  isDaily: boolean;
}

const today = (): number => Math.floor(Date.now() / DAY_MILLISECONDS);

export class Course {
  private readonly key: `round-${string}`;
  private view?: View;
  private movedAt = -Infinity;

  constructor(private readonly mode: Mode) {
    this.key = `round-${mode.isDaily ? "daily-" : ""}${mode.puzzle}`;
  }

  /** Whether another tab has moved on, or a new day has begun. */
  get isStale(): boolean {
    const [seen, stored] = [this.view?.round, kept.get(this.key)];
    return JSON.stringify(seen) !== JSON.stringify(stored) || this.isOver(seen?.seed);
  }

  private isOver(day?: number): boolean {
    const isPlaying = Date.now() - this.movedAt < PLAYING_MILLISECONDS;
    return this.mode.isDaily && day !== today() && !isPlaying;
  }

  /** A move that was meant for a stale board is not made. */
  move(meant: Action): View {
    const { puzzle: problem, isDaily: is_daily } = this.mode;
    const [stored, action] = [kept.get(this.key), this.isStale ? "look" : meant];
    const seed = is_daily ? today() : drawSeed();
    const request = { language: language(), problem, seed, is_daily, action };
    try {
      this.view = play({ ...request, round: this.isOver(stored?.seed) ? undefined : stored });
    } catch {
      // What the browser kept was damaged.
      this.view = play(request);
    }
    if (action !== "look") this.movedAt = Date.now();
    kept.set(this.key, this.view.round);
    return this.view;
  }
}
