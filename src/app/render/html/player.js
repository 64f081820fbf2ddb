// Plays frames that were worked out in Rust. The style sheet does the animating.

/** @typedef {{caption: string, pieces: [row: number, column: number, look: string, joins: string][]}} Frame */

const FRAME_MILLISECONDS = 900;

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

/**
 * It listens to the arrow keys for as long as it is on the page.
 * @param {HTMLElement} root
 * @returns {{play: () => void}}
 */
export function setUpPlayer(root) {
  const player = /** @type {HTMLElement} */ (root.querySelector("#player"));
  const [caption, back, forward, toggle] = ["#caption", "#back", "#forward", "#play"].map(
    (id) => /** @type {HTMLElement} */ (player.querySelector(id)),
  );
  const slider = /** @type {HTMLInputElement} */ (player.querySelector("#slider"));
  /** @type {Frame[]} */
  const frames = JSON.parse(player.dataset.frames ?? "[]");
  const last = frames.length - 1;
  let current = 0;
  let timer = 0;

  /** @param {number} index */
  function show(index) {
    current = Math.max(0, Math.min(last, index));
    showFrame(player, frames[current]);
    caption.textContent = frames[current].caption;
    slider.valueAsNumber = current;
    slider.setAttribute("aria-valuetext", frames[current].caption);
    back.setAttribute("aria-disabled", String(current === 0));
    forward.setAttribute("aria-disabled", String(current === last));
  }

  /** @param {number} index */
  function pauseAt(index) {
    clearInterval(timer);
    timer = 0;
    toggle.textContent = toggle.dataset.play ?? "";
    show(index);
  }

  function advance() {
    if (current + 1 < last) show(current + 1);
    else pauseAt(last);
  }

  function play() {
    toggle.textContent = toggle.dataset.pause ?? "";
    timer = window.setInterval(advance, FRAME_MILLISECONDS);
    if (current === last) show(0);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!player.isConnected) return document.removeEventListener("keydown", onKey);
    const index = { ArrowLeft: current - 1, ArrowRight: current + 1 }[event.key];
    const isTaken = /** @type {Element} */ (event.target).matches(
      "textarea, select, pre, [contenteditable], input:not(#slider)",
    );
    const isModified = event.altKey || event.ctrlKey || event.metaKey;
    if (index === undefined || isTaken || isModified || event.defaultPrevented) return;
    // Or a slider with the focus would move a second step.
    event.preventDefault();
    pauseAt(index);
  }

  back.addEventListener("click", () => pauseAt(current - 1));
  forward.addEventListener("click", () => pauseAt(current + 1));
  toggle.addEventListener("click", () => {
    if (timer) return pauseAt(current);
    const isAtEnd = current === last;
    play();
    if (!isAtEnd) advance();
  });
  slider.addEventListener("input", () => pauseAt(slider.valueAsNumber));
  document.addEventListener("keydown", onKey);
  show(0);
  return { play };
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
