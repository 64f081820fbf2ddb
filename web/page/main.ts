// Shows the screen that the address names.

import { header } from "./header.ts";
import { loadFirst } from "./library.ts";
import { button, el, language, say } from "./parts.ts";
import * as play from "./play/screen.ts";
import { kept } from "./store.ts";

/** All but the first come when they are opened. Its signal tells a screen that it is left. */
const SCREENS = {
  play: async () => play,
  explore: () => import("./explore/screen.ts"),
  check: () => import("./check/screen.ts"),
  command: () => import("./command.ts"),
};
type Name = keyof typeof SCREENS;

let leaving = new AbortController();

/** Any other address is a board's link, or what is left of one. */
function nameIn(fragment: string): Name {
  if (/^(daily(-marble|-puyo)?)?$/.test(fragment)) return "play";
  return Object.hasOwn(SCREENS, fragment) ? (fragment as Name) : "explore";
}

async function show(): Promise<void> {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const name = nameIn(location.hash.slice(1));
  const hadFocus = document.activeElement?.closest("nav");
  const waiting = el("div.splash", { role: "status" }, el("p", {}, say("page-loading")));
  const main = el("main", { id: `screen-${name}` });
  document.documentElement.lang = language();
  document.title = `tiltpop · ${say(`page-${name}`)}`;
  document.body.replaceChildren(header(name, show), waiting);
  if (hadFocus) document.querySelector<HTMLElement>("[aria-current]")?.focus();
  try {
    const screen = await SCREENS[name]();
    if (signal.aborted) return;
    waiting.replaceWith(main);
    screen.show(main, signal);
  } catch (error) {
    // A browser never asks again for a module that failed.
    const reload = button(say("page-reload"), () => location.reload(), { class: "main" });
    waiting.replaceChildren(el("p", {}, say("page-not-loaded")), reload);
    if (main.isConnected) throw error;
  }
}

document.documentElement.dataset.theme = kept.get("theme") ?? "";
loadFirst().then(
  () => {
    addEventListener("hashchange", show);
    return show();
  },
  () => document.querySelector(".splash")?.classList.add("failed"),
);
