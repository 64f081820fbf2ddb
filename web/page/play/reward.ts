// What a finished board is worth, and how the day's is told to others.

import type { Puzzle, Round, View } from "../library.ts";
import { button, copyButton, language, say } from "../parts.ts";
import { DAY_MILLISECONDS } from "./course.ts";

const MOST_STARS = 3;

export function starsOf({ result, round }: View): string {
  if (!result) return "";
  const stars = { right: round.hints > 0 ? 2 : 3, longer: 1, wrong: 0 }[result.grade];
  return "★".repeat(stars).padEnd(MOST_STARS, "☆");
}

export function dayOf({ seed }: Round): string {
  const day = new Date(seed * DAY_MILLISECONDS);
  return day.toLocaleDateString(language(), { dateStyle: "medium", timeZone: "UTC" });
}

/** The text gives nothing of the answer away. */
export function shareButton(puzzle: Puzzle, view: View): HTMLButtonElement {
  const text = [
    `tiltpop · ${say(`title-${puzzle}`)} · ${dayOf(view.round)}`,
    `${starsOf(view)} ${"💡".repeat(view.round.hints)}`.trim(),
    new URL(`#daily-${puzzle}`, location.href).href,
  ].join("\n");
  const hasSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
  // To close the sheet is an error too.
  const openSheet = (): void => void navigator.share({ text }).catch(() => undefined);
  return hasSheet
    ? button(say("page-share"), openSheet, { class: "main" })
    : copyButton(say("page-share"), () => text, { class: "main" });
}
