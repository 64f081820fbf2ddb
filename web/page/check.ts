// Check my solution.

import { setUpCopy, setUpPlayer } from "../../src/app/render/html/player.js";
import { drawSeed } from "./library.ts";
import type { Problem } from "./library.ts";
import {
  button,
  el,
  field,
  fromLibrary,
  language,
  messageOf,
  problemSelect,
  say,
  select,
} from "./parts.ts";
import { keep, kept } from "./store.ts";
import { checkInWorker } from "./supervisor.ts";

const MOST_BYTES = 1 << 20;
const KINDS: [string, RegExp][] = [
  ["py", /\.py$/i],
  ["js", /\.[cm]?js$/i],
];
/** Lines that only C, C++ or Java would have. */
const COMPILED = /^\s*(#\s*include\s*[<"]|import java\.|public class )/m;

export function checkScreen(main: HTMLElement, left: AbortSignal): void {
  const last = kept("solution");
  let name = last?.name ?? "main.py";
  const problems = problemSelect(last?.problem ?? "puyo");
  const kinds = select(
    [
      ["py", "Python"],
      ["js", "JavaScript"],
    ],
    KINDS[0][1].test(name) ? "py" : "js",
  );
  const code = el(
    "textarea",
    { rows: 14, spellcheck: false, wrap: "off", autocapitalize: "off" },
    last?.code,
  );
  const file = el("input", { type: "file" });
  const [news, bar] = [
    el("p", { role: "status" }),
    el("progress", { hidden: "", "aria-label": say("page-check") }),
  ];
  const report = el("section.card.report", {
    hidden: "",
    tabindex: -1,
    "aria-label": say("page-verdict"),
  });
  const go = button(say("page-judge"), () => (running ? running.abort() : void judge()), {
    class: "main",
  });
  let running: AbortController | undefined;

  const remember = (): void =>
    keep("solution", { problem: problems.value as Problem, name, code: code.value });

  async function take(dropped: File | undefined): Promise<void> {
    if (!dropped) return;
    const kind = KINDS.find(([, ending]) => ending.test(dropped.name));
    news.textContent = kind ? "" : say("page-other-languages");
    if (dropped.size > MOST_BYTES) news.textContent = say("page-too-large");
    if (!kind || dropped.size > MOST_BYTES) return;
    [name, kinds.value, code.value] = [dropped.name, kind[0], await dropped.text()];
    remember();
  }

  function showProgress(stage: number | undefined, done: number, total?: number): void {
    const text = stage === undefined ? say("page-loading") : say(`page-stage-${stage}`);
    if (news.textContent !== text) news.textContent = text;
    if (total) bar.value = done / total;
    else bar.removeAttribute("value");
  }

  async function judge(): Promise<void> {
    report.hidden = true;
    if (COMPILED.test(code.value) || !code.value.trim()) {
      news.textContent = say(code.value.trim() ? "page-other-languages" : "page-no-code");
      return;
    }
    running = new AbortController();
    const signal = AbortSignal.any([left, running.signal]);
    [go.textContent, bar.hidden] = [say("page-stop"), false];
    const solution = {
      language: language(),
      problem: problems.value as Problem,
      name,
      code: code.value,
      is_python: kinds.value === "py",
      seed: drawSeed(),
    };
    try {
      const { verdict, markup } = await checkInWorker(solution, showProgress, signal);
      report.replaceChildren(fromLibrary(markup));
      [report.hidden, report.dataset.verdict, news.textContent] = [false, verdict, ""];
      if (report.querySelector("#player")) setUpPlayer(report);
      setUpCopy(report);
      report.focus();
    } catch (error) {
      news.textContent = signal.aborted
        ? say("page-stopped")
        : say("page-trouble", messageOf(error));
    }
    [running, go.textContent, bar.hidden] = [undefined, say("page-judge"), true];
  }

  kinds.addEventListener("change", () => (name = `main.${kinds.value}`));
  file.addEventListener("change", () => void take(file.files?.[0]));
  main.addEventListener("input", remember);
  main.addEventListener("change", remember);
  // A file that is dropped beside the box would otherwise replace the page.
  document.addEventListener("dragover", (event) => event.preventDefault(), { signal: left });
  document.addEventListener(
    "drop",
    (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      void take(event.dataTransfer.files[0]);
    },
    { signal: left },
  );
  main.append(
    el(
      "section.card",
      {},
      el("h2", {}, say("page-check-title")),
      el(
        "div.row",
        {},
        field(say("page-problem"), problems),
        field(say("page-language"), kinds),
        field(say("page-file"), file),
      ),
      field(say("page-code"), code),
      el("div.row.progress", {}, go, bar, news),
      el("p.quiet", {}, say("page-private")),
      el(
        "details",
        {},
        el("summary", {}, say("page-differences-title")),
        el("p", {}, say("page-differences")),
        el("p", {}, say("page-other-languages")),
      ),
    ),
    report,
  );
}
