// Practice: one board at a time. The library keeps the score and decides every move.

import { setUpPlayer, showFrame } from "../../src/app/render/html/player.js";
import { drawSeed, play } from "./library.ts";
import type { Action, View } from "./library.ts";
import { button, cellName, choice, el, fromLibrary, isForOthers, language, say } from "./parts.ts";
import { kept } from "./store.ts";
import { onSwipe } from "./swipe.ts";

type Puzzle = "marble" | "puyo";
type Act = (action: Action) => void;

const DAY_MILLISECONDS = 86_400_000;
/** The second half of a double tap on Next must not answer the new board. */
const SETTLING_MILLISECONDS = 400;
/** In the library's order. */
const TILTS = { L: "ArrowLeft", R: "ArrowRight", U: "ArrowUp", D: "ArrowDown" };
/** From this level on, a chain may have ten steps. */
const TWO_DIGIT_LEVEL = 8;
const MARBLE_KEYS: Record<string, Action> = {
  ...Object.fromEntries(Object.entries(TILTS).map(([tilt, key]) => [key, { tilt }])),
  Backspace: "undo",
  Home: "restart",
  "-": "no-win",
};

export function show(main: HTMLElement, left: AbortSignal): void {
  let puzzle: Puzzle = kept.get("puzzle") === "puyo" ? "puyo" : "marble";
  let isDaily = location.hash === "#daily";
  let replaced = new AbortController();
  const table = el("section.table");
  const start = (): void => {
    replaced.abort();
    replaced = new AbortController();
    new Game(table, puzzle, isDaily, AbortSignal.any([left, replaced.signal])).act("look");
  };
  const puzzles = choice<Puzzle>(
    say("page-puzzle"),
    [
      ["marble", say("page-marbles")],
      ["puyo", say("page-puyo")],
    ],
    puzzle,
    (value) => {
      kept.set("puzzle", (puzzle = value));
      start();
    },
  );
  const courses = choice(
    say("page-course"),
    [
      ["levels", say("page-levels")],
      ["daily", say("page-daily")],
    ],
    isDaily ? "daily" : "levels",
    (value) => {
      isDaily = value === "daily";
      history.replaceState(null, "", isDaily ? "#daily" : "#play");
      start();
    },
  );
  main.append(el("div.modes", {}, puzzles, courses), table);
  start();
}

class Game {
  private view?: View;
  private posedAt = -Infinity;
  private readonly hud = el("p.hud");
  private readonly stage = el("div.stage");
  private readonly news = el("div.news", { role: "status" });
  private readonly controls = el("div.controls");
  private readonly cells = el("ul.unseen", { "aria-label": say("label-board") });

  constructor(
    table: HTMLElement,
    private readonly puzzle: Puzzle,
    private readonly isDaily: boolean,
    left: AbortSignal,
  ) {
    const goal = el("h2", {}, say(`page-goal-${puzzle}`));
    table.dataset.puzzle = puzzle;
    table.replaceChildren(
      el("div.heading", {}, this.hud, goal),
      this.stage,
      this.cells,
      this.news,
      this.controls,
    );
    document.addEventListener("keydown", (event) => this.onKey(event), { signal: left });
    if (puzzle === "marble") onSwipe(this.stage, (tilt) => this.act({ tilt }));
  }

  readonly act: Act = (action) => {
    const before = this.view;
    if (before?.result && action !== "next") return;
    if (performance.now() - this.posedAt < SETTLING_MILLISECONDS) return;
    if (action === "next") this.posedAt = performance.now();
    const view = (this.view = this.move(action));
    const isNewBoard = !before || action === "next";
    const hadFocus = this.controls.contains(document.activeElement);
    if (isNewBoard) {
      this.stage.replaceChildren(fromLibrary(view.drawing));
      const most = view.round.score.level < TWO_DIGIT_LEVEL ? 9 : 18;
      this.controls.replaceChildren(
        ...(this.puzzle === "puyo" ? puyoControls(this.act, most) : marbleControls(this.act)),
      );
    }
    showFrame(this.stage, view.frame);
    if (typeof action === "object" && "tilt" in action) this.lean(action.tilt);
    this.report(view, action);
    if (view.result) this.finish(view.result, view.standing === "won");
    if (view.result ? before : isNewBoard && hadFocus)
      this.controls.querySelector("button")?.focus({ preventScroll: true });
  };

  private move(action: Action): View {
    const key = `round-${this.isDaily ? "daily-" : ""}${this.puzzle}` as const;
    const seed = this.isDaily ? Math.floor(Date.now() / DAY_MILLISECONDS) : drawSeed();
    const stored = kept.get(key);
    const round = this.view?.round ?? (this.isDaily && stored?.seed !== seed ? undefined : stored);
    const request = {
      language: language(),
      problem: this.puzzle,
      seed,
      is_daily: this.isDaily,
      action,
    };
    let view: View;
    try {
      view = play({ ...request, round });
    } catch {
      // What the browser kept was damaged.
      view = play(request);
    }
    kept.set(key, view.round);
    return view;
  }

  private report(view: View, action: Action): void {
    const { level, right, total } = view.round.score;
    const day = new Date(view.round.seed * DAY_MILLISECONDS);
    const badges = this.isDaily
      ? [day.toLocaleDateString(language(), { dateStyle: "long", timeZone: "UTC" })]
      : [say("page-level", level), say("page-score", `${right}/${total}`)];
    this.hud.replaceChildren(...badges.map((text) => el("span", {}, text)));
    const spoken = (row: string): string =>
      Array.from(row, (letter) => cellName(letter, this.puzzle === "puyo")).join(", ");
    this.cells.replaceChildren(...view.rows.map((row) => el("li", {}, spoken(row))));
    const status = this.puzzle === "marble" ? view.status : "";
    this.news.dataset.tone =
      view.result?.grade ?? (view.hint ? "hint" : view.standing === "open" ? "" : "wrong");
    this.news.replaceChildren(
      el("span.unseen", {}, action === "look" ? "" : `${view.frame.caption}. `),
      view.result?.message ?? view.hint ?? status,
    );
  }

  private finish(result: NonNullable<View["result"]>, hasWon: boolean): void {
    const replay = (): void => {
      this.stage.replaceChildren(fromLibrary(result.player));
      setUpPlayer(this.stage).play();
    };
    const next = button(say("page-next"), () => this.act("next"), { class: "main" });
    const shortest = hasWon && button(say("page-shortest"), replay);
    const row = el("div.row", {}, !this.isDaily && next, shortest);
    this.controls.replaceChildren(
      row,
      this.isDaily ? el("p.quiet", {}, say("page-come-back")) : "",
    );
    if (!hasWon) replay();
  }

  private lean(tilt: string): void {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const rotate = { L: "y -9deg", R: "y 9deg", U: "x 9deg", D: "x -9deg" }[tilt];
    this.stage
      .querySelector(".board")
      ?.animate({ rotate, offset: 0.35 }, { duration: 520, easing: "ease-in-out" });
  }

  private onKey(event: KeyboardEvent): void {
    if (isForOthers(event) || this.view?.result) return;
    const isOneDigit =
      (this.view?.round.score.level ?? 0) < TWO_DIGIT_LEVEL && /^\d$/.test(event.key);
    const own =
      this.puzzle === "marble"
        ? MARBLE_KEYS[event.key]
        : isOneDigit && { answer: Number(event.key) };
    const action = event.key === "?" ? "hint" : own;
    if (!action) return;
    event.preventDefault();
    this.act(action);
  }
}

function marbleControls(act: Act): HTMLElement[] {
  const arrow = (tilt: string): HTMLElement =>
    button(el("span.arrow"), () => act({ tilt }), {
      class: `to-${tilt}`,
      "aria-label": say(`page-tilt-${tilt}`),
    });
  const named = (action: Action & string): HTMLElement =>
    button(say(`page-${action}`), () => act(action));
  return [
    el("div.pad", {}, ...["U", "L", "D", "R"].map(arrow)),
    el("div.row", {}, ...(["undo", "restart", "hint", "no-win", "give-up"] as const).map(named)),
  ];
}

function puyoControls(act: Act, most: number): HTMLElement[] {
  const numbers = Array.from({ length: most + 1 }, (_, answer) =>
    button(String(answer), () => act({ answer })),
  );
  return [
    el("div.numbers", { role: "group", "aria-label": say("your-answer") }, ...numbers),
    el(
      "div.row",
      {},
      button(say("page-hint"), () => act("hint")),
      button(say("page-give-up"), () => act("give-up")),
    ),
  ];
}
