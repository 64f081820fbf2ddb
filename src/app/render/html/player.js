// Plays frames that were worked out in Rust. The style sheet does the animating.

/** @typedef {{caption: string, pieces: [row: number, column: number, look: string, joins: string][]}} Frame */

const FRAME_MILLISECONDS = 800;

/**
 * @param {HTMLElement} root
 * @param {Frame} frame
 */
export function showFrame(root, frame) {
  /** @type {NodeListOf<SVGElement>} */
  const pieces = root.querySelectorAll(".board .piece");
  frame.pieces.forEach(([row, column, look, joins], piece) => {
    pieces[piece].style.translate = `${column}px ${row}px`;
    Object.assign(pieces[piece].dataset, { look, joins });
  });
}

/** A place among the frames from 0 to `last`, which moves on by itself while it plays. */
export class Reel {
  at = 0;
  timer = 0;

  /**
   * @param {number} last
   * @param {() => void} show
   */
  constructor(last, show) {
    this.last = last;
    this.show = show;
  }

  /** @param {number} index */
  pauseAt(index) {
    this.stop();
    this.moveTo(index);
  }

  /** @param {number} index */
  playFrom(index) {
    this.stop();
    this.timer = window.setInterval(() => this.moveTo(this.at + 1), FRAME_MILLISECONDS);
    this.moveTo(index);
  }

  /** @param {number} by */
  step(by) {
    this.pauseAt(this.at + by);
  }

  stop() {
    clearInterval(this.timer);
    this.timer = 0;
  }

  /** @param {number} index */
  moveTo(index) {
    this.at = Math.max(0, Math.min(this.last, index));
    if (this.at === this.last) this.stop();
    this.show();
  }
}

/**
 * It listens to the arrow keys for as long as it is on the page.
 * @param {HTMLElement} root
 */
export function setUpPlayer(root) {
  const player = /** @type {HTMLElement} */ (root.querySelector("#player"));
  const [caption, back, forward, toggle] = ["#caption", "#back", "#forward", "#play"].map(
    (id) => /** @type {HTMLElement} */ (player.querySelector(id)),
  );
  const slider = /** @type {HTMLInputElement} */ (player.querySelector("#slider"));
  /** @type {Frame[]} */
  const frames = JSON.parse(player.dataset.frames ?? "[]");
  const reel = new Reel(frames.length - 1, show);

  function show() {
    const { at, last, timer } = reel;
    showFrame(player, frames[at]);
    caption.textContent = frames[at].caption;
    slider.valueAsNumber = at;
    slider.setAttribute("aria-valuetext", frames[at].caption);
    back.setAttribute("aria-disabled", String(at === 0));
    forward.setAttribute("aria-disabled", String(at === last));
    toggle.textContent = toggle.dataset[timer ? "pause" : "play"] ?? "";
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!player.isConnected) return document.removeEventListener("keydown", onKey);
    const index = { ArrowLeft: reel.at - 1, ArrowRight: reel.at + 1 }[event.key];
    const isTaken = /** @type {Element} */ (event.target).matches(
      "textarea, select, pre, [contenteditable], input:not(#slider)",
    );
    const isModified = event.altKey || event.ctrlKey || event.metaKey;
    if (index === undefined || isTaken || isModified || event.defaultPrevented) return;
    // Or a slider with the focus would move a second step.
    event.preventDefault();
    reel.pauseAt(index);
  }

  back.addEventListener("click", () => reel.step(-1));
  forward.addEventListener("click", () => reel.step(1));
  toggle.addEventListener("click", () => {
    if (reel.timer) reel.pauseAt(reel.at);
    else reel.playFrom(reel.at === reel.last ? 0 : reel.at + 1);
  });
  slider.addEventListener("input", () => reel.pauseAt(slider.valueAsNumber));
  document.addEventListener("keydown", onKey);
  show();
}

/** @param {HTMLElement} root */
export function setUpCopy(root) {
  const board = /** @type {HTMLElement} */ (root.querySelector("#board"));
  /** @type {HTMLElement | null} */
  const button = root.querySelector("#copy");
  button?.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(board.textContent ?? "");
      button.textContent = button.dataset.copied ?? "";
    } catch {
      // Some browsers keep the clipboard from a page that was opened as a file.
      getSelection()?.selectAllChildren(board);
      button.textContent = button.dataset.selected ?? "";
    }
  });
}
