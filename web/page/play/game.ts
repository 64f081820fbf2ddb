// One course on the table: its board, its news and its controls, kept in step with its round.

import type { Action, Result, View } from "../library.ts";
import { button, cellName, el, isForOthers, say } from "../parts.ts";
import { onKeptByAnotherTab } from "../store.ts";
import { Controls } from "./controls.ts";
import { Course } from "./course.ts";
import type { Mode } from "./course.ts";
import { dayOf, noteDay, shareButton, starsOf, streakOf } from "./reward.ts";
import { Stage } from "./stage.ts";
import { onSwipe } from "./swipe.ts";

const MOST_TILTS = 10;
const LOOK_MILLISECONDS = 5000;

export class Game {
  private readonly course: Course;
  private readonly stage: Stage;
  private readonly controls: Controls;
  private readonly hud = el("div.hud");
  private readonly news = el("div.news", { role: "status" });
  private readonly cells = el("ul.unseen", { "aria-label": say("label-board") });
  private view?: View;

  constructor(
    table: HTMLElement,
    private readonly mode: Mode,
    private readonly toLevels: () => void,
    signal: AbortSignal,
  ) {
    this.course = new Course(mode);
    this.stage = new Stage(mode.puzzle, signal);
    this.controls = new Controls(mode, this.act);
    table.replaceChildren(
      this.hud,
      this.news,
      this.stage.element,
      this.cells,
      this.controls.element,
    );
    const onKey = (event: KeyboardEvent) => isForOthers(event) || this.controls.onKey(event);
    document.addEventListener("keydown", onKey, { signal });
    if (mode.puzzle === "marble") onSwipe(this.stage.element, (tilt) => this.act({ tilt }));
    const catchUp = () => this.course.isStale && this.act("look");
    const watch = setInterval(catchUp, LOOK_MILLISECONDS);
    signal.addEventListener("abort", () => clearInterval(watch));
    document.addEventListener("visibilitychange", catchUp, { signal });
    onKeptByAnotherTab(catchUp, signal);
    this.act("look");
  }

  private readonly act = (action: Action): void => {
    const [before, isOwn] = [this.view, action !== "look" && !this.course.isStale];
    const view = (this.view = this.course.move(action));
    const hasJustEnded = isOwn && view.result && !before?.result;
    if (hasJustEnded && this.mode.isDaily) noteDay(this.mode.puzzle, view);
    const isNew = before?.round.board !== view.round.board || (before.result && !view.result);
    const hadFocus = this.controls.element.contains(document.activeElement);
    if (isNew) {
      this.stage.pose(view.drawing);
      this.controls.pose(view.round.score.level);
      if (hadFocus) this.stage.element.focus();
    }
    if (view.result && before?.result && !isNew) return;
    this.stage.show(view.frame, view.tip);
    if (typeof action === "object" && "tilt" in action) this.stage.lean(action.tilt);
    this.controls.show(view);
    this.report(view, !isOwn);
    if (view.result) this.finish(view, view.result, isOwn);
  };

  private report(view: View, isSilent: boolean): void {
    const { puzzle, isDaily } = this.mode;
    const { score, route } = view.round;
    const badges = isDaily
      ? [dayOf(view.round), streakOf(puzzle, view.round)]
      : [say("page-level", score.level), say("page-score", `${score.right}/${score.total}`)];
    const slots = Array.from({ length: MOST_TILTS }, (_, index) =>
      el("i", {}, index < route.length && el(`span.arrow.to-${route[index]}`)),
    );
    this.hud.replaceChildren(
      ...badges.map((text) => el("b", {}, text)),
      puzzle === "marble"
        ? el("span.trail", { role: "img", "aria-label": view.status }, ...slots)
        : "",
    );
    const spoken = (row: string): string =>
      Array.from(row, (letter) => cellName(letter, puzzle === "puyo")).join(", ");
    this.cells.replaceChildren(...view.rows.map((row) => el("li", {}, spoken(row))));
    const isLost = view.standing !== "open";
    const goal = view.tip ? say("page-swipe") : say(`page-goal-${puzzle}`);
    this.news.dataset.tone = view.result?.grade ?? (view.hint ? "hint" : isLost ? "wrong" : "");
    this.news.replaceChildren(
      el("span.unseen", {}, isSilent ? "" : `${view.frame.caption}. `),
      el("span.stars", { "aria-hidden": true }, view.result?.grade !== "wrong" && starsOf(view)),
      view.result?.message ?? view.hint ?? (isLost ? view.status : goal),
    );
  }

  private finish(view: View, result: Result, isLive: boolean): void {
    const { puzzle, isDaily } = this.mode;
    const film = this.stage.load(result.frames);
    const named = (label: string, action: Action) => button(label, () => this.act(action));
    const retry = result.grade === "longer" ? [named(say("page-retry"), "retry")] : [];
    const onward = isDaily
      ? [shareButton(puzzle, view), retry[0] ?? button(say("page-to-levels"), this.toLevels)]
      : [named(say("page-next"), "next"), ...retry];
    const why = puzzle === "marble" && view.standing !== "won" ? result.summary : "";
    this.controls.finish(film, onward, isDaily ? say("page-come-back") : why, isLive);
    if (isLive && result.grade !== "wrong") this.stage.cheer(starsOf(view));
    if (view.standing !== "won") film.playFrom(0);
  }
}
