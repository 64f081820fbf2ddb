// Swipes of a finger or a mouse, as tilts.

import { claimTouches } from "../parts.ts";

const SHORTEST_PIXELS = 24;

export function onSwipe(area: HTMLElement, tilt: (letter: string) => void): void {
  let start: PointerEvent | undefined;
  area.addEventListener("pointerdown", (event) => (start = event));
  claimTouches(area);
  area.addEventListener("pointermove", (event) => {
    if (!start || event.buttons === 0) return;
    const [right, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
    if (Math.hypot(right, down) < SHORTEST_PIXELS) return;
    start = undefined;
    if (Math.abs(right) > Math.abs(down)) tilt(right > 0 ? "R" : "L");
    else tilt(down > 0 ? "D" : "U");
  });
}
