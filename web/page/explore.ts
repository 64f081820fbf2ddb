// Any board, with its answer and its replay.

import { setUpPlayer } from "../../src/app/render/html/player.js";
import { Canvas } from "./canvas.ts";
import { rowsInLink } from "./library.ts";
import { loadReaders, order, read } from "./readers.ts";
import type { Problem } from "./library.ts";
import { orderForm } from "./order.ts";
import { button, el, field, fromLibrary, isTyping, language, problemSelect, say } from "./parts.ts";
import { kept } from "./store.ts";
import type { Draft } from "./store.ts";

function example(problem: Problem): string {
  const answer = problem === "marble-possible" ? 1 : 4;
  return order({
    language: language(),
    problem,
    seed: 2,
    order: { answers: { start: answer, end: answer }, is_tidy: true },
  });
}

await loadReaders();

function isUndo({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
  // A Hangul layout gives no Latin letter, so there the key's place counts.
  const isZ = /^[a-z]$/i.test(key) ? key.toLowerCase() === "z" : code === "KeyZ";
  return isZ && (ctrlKey || metaKey) && !shiftKey;
}

export function show(main: HTMLElement, left: AbortSignal): void {
  const problems = problemSelect(kept.get("problem") ?? "marble");
  const problem = (): Problem => problems.value as Problem;
  const text = el("textarea", { rows: 6, spellcheck: false, wrap: "off" });
  const [news, result] = [el("div", { role: "status" }), el("div")];
  const canvas = new Canvas((rows, continuesStroke) => update(rows, { isStep: !continuesStroke }));
  const earlier = { "board-puyo": [] as Draft[], "board-marble": [] as Draft[] };
  const undo = button(say("page-undo"), () => restore(earlier[slot()].pop()));
  let wasPuyo = problem() === "puyo";

  const slot = (): keyof typeof earlier => (problem() === "puyo" ? "board-puyo" : "board-marble");

  /** Each puzzle keeps its own board. */
  function restore(draft = kept.get(slot())): void {
    update(draft?.legal ?? example(problem()), { isStep: false });
    if (draft && draft.typed !== draft.legal) update(draft.typed, { isStep: false });
  }

  function save(draft: Draft, isStep: boolean): void {
    const last = kept.get(slot());
    if (isStep && last && last.typed !== draft.typed) earlier[slot()].push(last);
    kept.set(slot(), draft);
    // A button that is really disabled would drop the keyboard's focus.
    undo.ariaDisabled = String(earlier[slot()].length === 0);
  }

  function copyButton(label: string, content: string): HTMLElement {
    const copy = button(
      label,
      () => {
        const failed = (): void => void prompt(label, content);
        if (!isSecureContext) return failed();
        navigator.clipboard
          .writeText(content)
          .then(() => (copy.textContent = say("copied")), failed);
      },
      { "aria-live": "polite" },
    );
    return copy;
  }

  /** A step is a change that can be undone. */
  function update(typed: string, { settle = false, isStep = true } = {}): void {
    if (text.value !== typed) text.value = typed;
    const reading = read({ language: language(), problem: problem(), text: typed, settle });
    if ("fault" in reading) {
      save({ typed, legal: kept.get(slot())?.legal ?? example(problem()) }, isStep);
      canvas.showIfGrid(typed);
      history.replaceState(null, "", "#explore");
      news.replaceChildren(el("p.news", { "data-tone": "wrong" }, reading.fault));
      result.replaceChildren(
        reading.floats
          ? button(say("page-settle"), () => update(typed, { settle: true }), { class: "main" })
          : "",
      );
      return;
    }
    [problems.value, wasPuyo] = [reading.problem, reading.problem === "puyo"];
    if (settle) text.value = reading.text;
    kept.set("problem", reading.problem);
    save({ typed: text.value, legal: reading.text }, isStep);
    history.replaceState(null, "", `#${reading.link}`);
    canvas.show(reading.text, wasPuyo);
    news.replaceChildren(
      el("p.answer", {}, say("page-answer", reading.answer)),
      ...reading.notes.map((note) => el("p.quiet", {}, note)),
    );
    const copies = [
      copyButton(say("page-copy-text"), reading.text),
      copyButton(say("page-copy-link"), location.href),
    ];
    result.replaceChildren(fromLibrary(reading.player), el("div.row", {}, ...copies));
    setUpPlayer(result);
  }

  text.addEventListener("input", () => update(text.value));
  problems.addEventListener("change", () =>
    wasPuyo === (problem() === "puyo") ? update(text.value) : restore(),
  );
  const undoByKey = (event: KeyboardEvent): void => {
    if (!isUndo(event) || isTyping(event)) return;
    event.preventDefault();
    undo.click();
  };
  document.addEventListener("keydown", undoByKey, { signal: left });
  const showMade = (board: string): void => {
    update(board);
    news.scrollIntoView({ block: "nearest" });
  };
  main.replaceChildren(
    el(
      "section.card",
      {},
      el("h2", {}, say("page-paint")),
      field(say("page-problem"), problems),
      canvas.element,
      el("div.row", {}, undo),
      field(say("page-paste"), text),
    ),
    el("section.card", {}, el("h2", {}, say("page-replay")), news, result),
    orderForm(problems, showMade, left),
  );
  const first = rowsInLink(location.hash.slice(1));
  restore();
  if (first !== undefined) {
    // A link leaves out the size line and the empty rows, which needs no note.
    const linked = read({ language: language(), problem: problem(), text: first, settle: false });
    update("fault" in linked ? first : linked.text);
  }
}
