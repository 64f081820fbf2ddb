// The bar that every screen has: its tabs, the rules, the language and the theme.

import { button, el, language, say } from "./parts.ts";
import { kept } from "./store.ts";

const TABS = ["play", "explore", "check"];

function rules(): HTMLDialogElement {
  const part = (puzzle: string): HTMLElement[] => [
    el("h3", {}, say(`title-${puzzle}`)),
    el("p", {}, say(`rules-${puzzle}`)),
    el("p", {}, say(`ask-${puzzle}`)),
  ];
  const dialog = el(
    "dialog",
    { "aria-labelledby": "rules" },
    // The focus goes to the first part that takes it, and the dialog scrolls there.
    el("h2", { id: "rules", tabindex: -1 }, say("page-rules")),
    ...part("marble"),
    el("p", {}, say("page-minus-one")),
    ...part("puyo"),
    el("p.quiet", {}, say("page-keys")),
    button(say("page-close"), () => dialog.close(), { class: "main" }),
  );
  return dialog;
}

function switchTheme(): void {
  const isDark = getComputedStyle(document.documentElement).colorScheme === "dark";
  kept.set("theme", (document.documentElement.dataset.theme = isDark ? "light" : "dark"));
}

export function header(current: string, onLanguage: () => void): HTMLElement {
  const tab = (name: string): HTMLElement => {
    const link = el("a", { href: `#${name}` }, say(`page-${name}`));
    return Object.assign(link, { ariaCurrent: name === current ? "page" : null });
  };
  const [dialog, other] = [rules(), language() === "ko" ? "en" : "ko"] as const;
  const openRules = (): void => {
    dialog.showModal();
    dialog.scrollTop = 0;
  };
  const switchLanguage = (): void => {
    kept.set("language", other);
    onLanguage();
    document.getElementById("language")?.focus();
  };
  return el(
    "header",
    {},
    el("h1", {}, el("img", { src: "icon.svg", alt: "" }), el("span", {}, "tiltpop")),
    el("nav", {}, ...TABS.map(tab)),
    el(
      "div.tools",
      {},
      button(say("page-rules"), openRules),
      button(say("page-other-language"), switchLanguage, { id: "language", lang: other }),
      button(el("span.moon"), switchTheme, { "aria-label": say("page-theme") }),
    ),
    dialog,
  );
}
