// The board in play, and all that moves on it.

import { Reel, showFrame } from "../../../src/app/render/html/player.js";
import type { Frame } from "../../../src/app/render/html/player.js";
import type { Puzzle } from "../library.ts";
import { el, fromLibrary, say } from "../parts.ts";

const CONFETTI = 36;
const LEANS: Record<string, string> = { L: "y -9deg", R: "y 9deg", U: "x 9deg", D: "x -9deg" };

export class Stage {
  readonly element = el("div.stage", { tabindex: -1 });
  private readonly tip = el("div.tip");
  private readonly banner = el("div.banner", { "aria-hidden": true });
  private reel?: Reel;

  constructor(
    private readonly puzzle: Puzzle,
    left: AbortSignal,
  ) {
    left.addEventListener("abort", () => this.reel?.stop());
  }

  pose(drawing: string): void {
    this.reel?.stop();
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

  /** A solution, to be played on the stage. */
  load(frames: Frame[]): Reel {
    const reel = new Reel(frames.length - 1, () => {
      const { at } = reel;
      this.show(frames[at]);
      // A field's frames are each step's pop, and then its fall.
      const count = this.puzzle === "puyo" ? say("page-chain", Math.ceil(at / 2)) : String(at);
      if (this.banner.textContent !== count)
        this.banner.replaceChildren(at ? el("b", {}, count) : "");
    });
    this.reel?.stop();
    return (this.reel = reel);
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
