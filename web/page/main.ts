// The frame of the page: its header, its rules, and which screen the address names.

import { loadFirst, rowsInLink } from "./library.ts";
import { button, el, language, say } from "./parts.ts";
import * as play from "./play.ts";
import { kept } from "./store.ts";

/** All but the first come when they are opened. Its signal tells a screen that it is left. */
const SCREENS = {
  play: async () => play,
  explore: () => import("./explore.ts"),
  check: () => import("./check/screen.ts"),
  command: () => import("./command.ts"),
};
const TABS = ["play", "explore", "check"];
type Name = keyof typeof SCREENS;

let leaving = new AbortController();

function rules(): HTMLDialogElement {
  const part = (puzzle: string): HTMLElement[] => [
    el("h3", {}, say(`title-${puzzle}`)),
    el("p", {}, say(`rules-${puzzle}`)),
    el("p", {}, say(`ask-${puzzle}`)),
  ];
  const dialog = el(
    "dialog",
    { "aria-labelledby": "rules" },
    el("h2", { id: "rules" }, say("page-rules")),
  );
  dialog.append(...part("marble"), ...part("puyo"), el("p.quiet", {}, say("page-keys")));
  dialog.append(button(say("page-close"), () => dialog.close(), { class: "main" }));
  return dialog;
}

function switchTheme(): void {
  const isDark = getComputedStyle(document.documentElement).colorScheme === "dark";
  kept.set("theme", (document.documentElement.dataset.theme = isDark ? "light" : "dark"));
}

function switchLanguage(): void {
  kept.set("language", language() === "ko" ? "en" : "ko");
  show();
  document.getElementById("language")?.focus();
}

function show(): void {
  leaving.abort();
  leaving = new AbortController();
  const fragment = location.hash.slice(1);
  const named = Object.hasOwn(SCREENS, fragment) ? (fragment as Name) : "play";
  const current = rowsInLink(fragment) === undefined ? named : "explore";
  const tab = (name: string): HTMLElement =>
    el(
      "a",
      { href: `#${name}`, ...(name === current && { "aria-current": "page" }) },
      say(`page-${name}`),
    );
  const dialog = rules();
  const tools = [
    button(say("page-rules"), () => dialog.showModal()),
    button(say("page-other-language"), switchLanguage, {
      id: "language",
      lang: language() === "ko" ? "en" : "ko",
    }),
    button(el("span.moon"), switchTheme, { "aria-label": say("page-theme") }),
  ];
  const hadFocus = document.activeElement?.closest("nav");
  const main = el("main", { id: `screen-${current}` });
  document.documentElement.lang = language();
  document.title = `tiltpop · ${say(`page-${current}`)}`;
  document.body.replaceChildren(
    el(
      "header",
      {},
      el("h1", {}, el("img", { src: "icon.svg", alt: "" }), "tiltpop"),
      el("nav", {}, ...TABS.map(tab)),
      el("div.tools", {}, ...tools),
    ),
    main,
    dialog,
  );
  const { signal } = leaving;
  void SCREENS[current]().then((screen) => signal.aborted || screen.show(main, signal));
  if (hadFocus) document.querySelector<HTMLElement>("[aria-current]")?.focus();
}

document.documentElement.dataset.theme = kept.get("theme") ?? "";
await loadFirst();
addEventListener("hashchange", show);
show();
