// The board in play, and all that moves on it.

import { showFrame } from "../../../src/app/render/html/player.js";
import type { Frame } from "../../../src/app/render/html/player.js";
import type { Puzzle } from "../library.ts";
import { el, fromLibrary, say } from "../parts.ts";

const FRAME_MILLISECONDS = 700;
const CONFETTI = 36;
const LEANS: Record<string, string> = { L: "y -9deg", R: "y 9deg", U: "x 9deg", D: "x -9deg" };

/** A solution that is played on the stage. */
export interface Film {
  play(): void;
  step(by: number): void;
}

export class Stage {
  readonly element = el("div.stage", { tabindex: -1 });
  private readonly tip = el("div.tip");
  private readonly banner = el("div.banner", { "aria-hidden": true });
  private timer = 0;

  constructor(
    private readonly puzzle: Puzzle,
    left: AbortSignal,
  ) {
    left.addEventListener("abort", () => clearInterval(this.timer));
  }

  pose(drawing: string): void {
    clearInterval(this.timer);
    this.banner.replaceChildren();
    this.element.replaceChildren(fromLibrary(drawing), this.tip, this.banner);
  }

  /** `tip` is a tilt, which a finger then shows. */
  show(frame: Frame, tip: string | null = null): void {
    // Or a marble that is still rolling would cut the corner.
    for (const moving of this.element.getAnimations({ subtree: true })) {
      if (moving instanceof CSSTransition) moving.finish();
    }
    showFrame(this.element, frame);
    this.tip.replaceChildren(tip ? el(`span.swipe.to-${tip}`, {}, el("span.arrow"), el("i")) : "");
  }

  lean(tilt: string): void {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    this.element
      .querySelector(".board")
      ?.animate({ rotate: LEANS[tilt], offset: 0.35 }, { duration: 520, easing: "ease-in-out" });
  }

  load(frames: Frame[]): Film {
    let at = 0;
    const showAt = (index: number): void => {
      at = Math.max(0, Math.min(frames.length - 1, index));
      this.show(frames[at]);
      // A field's frames are each step's pop, and then its fall.
      const count = this.puzzle === "puyo" ? say("page-chain", Math.ceil(at / 2)) : String(at);
      if (this.banner.textContent !== count)
        this.banner.replaceChildren(at ? el("b", {}, count) : "");
      if (at === frames.length - 1) clearInterval(this.timer);
    };
    return {
      play: () => {
        clearInterval(this.timer);
        this.timer = window.setInterval(() => showAt(at + 1), FRAME_MILLISECONDS);
        showAt(0);
      },
      step: (by) => {
        clearInterval(this.timer);
        showAt(at + by);
      },
    };
  }

  cheer(stars: string): void {
    const scraps = Array.from({ length: CONFETTI }, (_, index) => {
      const flight = `--turn: ${index / CONFETTI}turn; --far: ${25 + 30 * Math.random()}cqmin`;
      return el(`i.${"RGBPY"[index % 5]}`, { style: flight }, "");
    });
    const prize = this.puzzle === "marble" && el("b", {}, stars);
    this.element.append(el("div.cheer", { "aria-hidden": true }, ...scraps, prize));
  }
}
