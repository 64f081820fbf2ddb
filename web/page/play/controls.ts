// The buttons and keys of a board, before and after it is answered.

import type { Reel } from "../../../src/app/render/html/player.js";
import type { Action, View } from "../library.ts";
import { button, ECHO_MILLISECONDS, el, isEchoOf, say } from "../parts.ts";
import type { Mode } from "./course.ts";

/** From this level on, a chain may have ten steps. */
const TWO_DIGIT_LEVEL = 8;
const LONGEST_CHAIN = 18;
const ECHO_PIXELS = 40;
const DOUBT_MILLISECONDS = 3000;
const TILTS = { L: "ArrowLeft", U: "ArrowUp", D: "ArrowDown", R: "ArrowRight" };
const MARBLE_KEYS: Record<string, Action | undefined> = {
  ...Object.fromEntries(Object.entries(TILTS).map(([tilt, key]) => [key, { tilt }])),
  Backspace: "undo",
  Home: "restart",
  "-": "no-win",
};
const FILM_KEYS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1 };

export class Controls {
  readonly element = el("div.controls");
  private readonly prompt = el("p.quiet", { role: "status" });
  private film?: Reel;
  private most = 9;
  /** A 1 that a second digit may follow. */
  private isTeen = false;
  private digitAt = -Infinity;
  /** The tap that changed the buttons. */
  private lastTap?: MouseEvent;
  /** Whether the key that is down went down before the film began. */
  private isHeldFromPlay = false;
  /** What would end the day's board, if it is asked for again. */
  private doubted?: { action: Action; at: number };

  constructor(
    private readonly mode: Mode,
    private readonly act: (action: Action) => void,
  ) {
    this.element.addEventListener("click", (tap) => this.dropEcho(tap), { capture: true });
    this.element.addEventListener("click", (tap) => {
      if (tap.detail > 0 && !(tap.target as Node).isConnected) this.lastTap = tap;
    });
  }

  pose(level: number): void {
    this.doubted = undefined;
    [this.film, this.most] = [undefined, level < TWO_DIGIT_LEVEL ? 9 : LONGEST_CHAIN];
    this.element.classList.toggle("many", this.most > 9);
    this.element.replaceChildren(
      ...(this.mode.puzzle === "puyo" ? this.forPuyo() : this.forMarbles()),
    );
  }

  show({ round, standing }: View): void {
    const isAtStart = round.steps_shown === 0 && round.route === "";
    for (const back of this.element.querySelectorAll("[value=undo], [value=restart]")) {
      back.ariaDisabled = String(isAtStart);
      back.classList.toggle("urged", standing !== "open");
    }
    this.waitForDigit(false);
  }

  /** The first of `onward` is the main one. */
  finish(film: Reel, onward: HTMLElement[], note: string, takesFocus: boolean): void {
    onward[0].classList.add("main");
    const step = (by: number, tilt: string, label: string): HTMLElement =>
      button(el(`span.arrow.to-${tilt}`), () => film.step(by), { "aria-label": label });
    this.film = film;
    this.element.replaceChildren(
      el("div.onward", {}, ...onward),
      el(
        "div.film",
        {},
        step(-1, "L", say("previous-step")),
        button(say(`page-watch-${this.mode.puzzle}`), () => film.playFrom(0)),
        step(1, "R", say("next-step")),
      ),
      note && el("p.quiet", {}, note),
    );
    if (takesFocus) onward[0].focus();
  }

  onKey(event: KeyboardEvent): void {
    const { key, repeat, timeStamp } = event;
    const isEcho = key === "Enter" && !this.isTeen && timeStamp - this.digitAt < ECHO_MILLISECONDS;
    if (isEcho || (repeat && /^(Enter|.)$/.test(key))) return event.preventDefault();
    if (!repeat) this.isHeldFromPlay = !this.film;
    const step = this.isHeldFromPlay ? undefined : FILM_KEYS[key];
    if (this.film) return step ? this.film.step(step) : undefined;
    const own = this.mode.puzzle === "marble" ? MARBLE_KEYS[key] : this.typed(event);
    const action = key === "?" ? "hint" : own;
    if (!action) return;
    event.preventDefault();
    this.ask(action);
  }

  /** The day has one board, which a slip of the finger must not end. */
  private ask(action: Action): void {
    const isFinal = action === "no-win" || action === "give-up";
    if (!this.mode.isDaily || !isFinal) return this.act(action);
    if (this.doubted?.action === action) {
      if (isEchoOf(this.doubted.at)) this.doubted.at = performance.now();
      else this.act(action);
      return;
    }
    const doubt = (this.doubted = { action, at: performance.now() });
    const own = this.element.querySelector(`[value=${action}]`);
    own?.replaceChildren(say("page-sure"));
    setTimeout(() => {
      own?.replaceChildren(say(`page-${action}`));
      if (this.doubted === doubt) this.doubted = undefined;
    }, DOUBT_MILLISECONDS);
  }

  private typed({ key, timeStamp }: KeyboardEvent): Action | undefined {
    if (key === "Backspace" || key === "Home") return "restart";
    if (key === "Enter" && this.isTeen) return { answer: 1 };
    if (!/^\d$/.test(key)) return;
    this.digitAt = timeStamp;
    if (key === "1" && this.most > 9 && !this.isTeen) return void this.waitForDigit(true);
    const answer = Number(key) + (this.isTeen ? 10 : 0);
    return answer <= this.most ? { answer } : undefined;
  }

  private waitForDigit(isTeen: boolean): void {
    this.isTeen = isTeen;
    this.prompt.textContent = isTeen ? say("page-second-digit") : "";
    for (const number of this.element.querySelectorAll(".numbers button")) {
      number.classList.toggle("urged", isTeen && number.textContent.startsWith("1"));
    }
  }

  private dropEcho(tap: MouseEvent): void {
    const { lastTap } = this;
    if (!lastTap || tap.timeStamp - lastTap.timeStamp > ECHO_MILLISECONDS) return;
    if (Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < ECHO_PIXELS) tap.stopPropagation();
  }

  private named(...actions: (Action & string)[]): HTMLElement {
    const one = (action: Action & string): HTMLElement =>
      button(say(`page-${action}`), () => this.ask(action), { value: action });
    return el("div.actions", {}, ...actions.map(one));
  }

  private forMarbles(): HTMLElement[] {
    const arrow = (tilt: string): HTMLElement =>
      button(el(`span.arrow.to-${tilt}`), () => this.act({ tilt }), {
        value: tilt,
        "aria-label": say(`page-tilt-${tilt}`),
      });
    return [
      el("div.pad", {}, ...Object.keys(TILTS).map(arrow)),
      this.named("undo", "restart", "hint", "no-win", "give-up"),
    ];
  }

  private forPuyo(): HTMLElement[] {
    const numbers = Array.from({ length: this.most + 1 }, (_, answer) =>
      button(String(answer), () => this.act({ answer })),
    );
    return [
      el("div.numbers", { role: "group", "aria-label": say("your-answer") }, ...numbers),
      this.named("hint", "restart", "give-up"),
      this.prompt,
    ];
  }
}
