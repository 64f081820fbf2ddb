// How to get the command, for the programs that a browser cannot judge.

import { el, say } from "./parts.ts";

export function show(main: HTMLElement): void {
  const step = (text: string, ...commands: string[]): HTMLElement =>
    el("li", {}, el("p", {}, text), ...commands.map((line) => el("pre", { tabindex: 0 }, line)));
  main.append(
    el(
      "section.card",
      {},
      el("h2", {}, say("page-command")),
      el("p", {}, say("page-command-why")),
      el(
        "ul.steps",
        {},
        step(say("page-command-wheel"), "pip install FILE.whl"),
        step(say("page-command-source"), "cargo install --locked --path ."),
        step(
          say("page-command-judge"),
          "tiltpop judge 11559 main.cpp",
          "tiltpop judge 13460 Main.java",
        ),
      ),
      el("p.quiet", {}, say("page-command-tools")),
      el("a", { href: "#check" }, say("page-command-back")),
    ),
  );
}
