// The form that asks for a board. A hard request can take a minute, so it runs in the worker.

import { drawSeed } from "./library.ts";
import type { Problem } from "./library.ts";
import { families } from "./readers.ts";
import type { Order } from "./readers.ts";
import { el, field, language, messageOf, say, select } from "./parts.ts";
import { inWorker } from "./work.ts";

export function orderForm(
  problems: HTMLSelectElement,
  onBoard: (text: string) => void,
  left: AbortSignal,
): HTMLElement {
  const answer = el("input", { type: "number", min: -1, max: 999, placeholder: say("page-any") });
  const size = el("input", { pattern: String.raw`\d\d?[xX]\d\d?`, placeholder: "7x9" });
  const seed = el("input", {
    type: "number",
    min: 0,
    max: Number.MAX_SAFE_INTEGER,
    placeholder: say("page-any"),
  });
  const tidy = el("input", { type: "checkbox" });
  const family = select([]);
  const news = el("p.quiet", { role: "status" });
  const fields = [
    field(say("your-answer"), answer),
    field(say("page-family"), family),
    field(say("page-size"), size),
    field(say("page-seed"), seed),
    field(say("page-tidy"), tidy),
  ];
  const form = el(
    "form.card.order",
    {},
    el("h2", {}, say("page-order")),
    el("div.row", {}, ...fields, el("button.main", {}, say("page-make"))),
    news,
  );
  let replaced = new AbortController();

  /** Pasting a board can change the problem too, and sends no event. */
  function fitProblem(): void {
    if (family.length > 0 && size.disabled === (problems.value === "puyo")) return;
    size.disabled = problems.value === "puyo";
    family.replaceChildren(
      new Option(say("page-any"), ""),
      ...families(size.disabled).map((name) => new Option(say(`page-family-${name}`), name)),
    );
  }

  async function submit(): Promise<void> {
    const [rows, columns] = size.value.split(/x/i).map(Number);
    const order: Order = {
      answers: answer.value
        ? { start: answer.valueAsNumber, end: answer.valueAsNumber }
        : undefined,
      family: family.value || undefined,
      size: size.value && !size.disabled ? [rows, columns] : undefined,
      is_tidy: tidy.checked,
    };
    const request = {
      language: language(),
      problem: problems.value as Problem,
      order,
      seed: seed.value ? seed.valueAsNumber : drawSeed(),
    };
    replaced.abort();
    replaced = new AbortController();
    const signal = AbortSignal.any([left, replaced.signal]);
    news.textContent = say("page-making");
    try {
      onBoard(await inWorker<string>("search", request, signal));
      news.textContent = say("page-made", request.seed);
    } catch (error) {
      if (!signal.aborted) news.textContent = say("page-refused", messageOf(error));
    }
  }

  for (const event of ["focusin", "pointerenter"]) form.addEventListener(event, fitProblem);
  problems.addEventListener("change", fitProblem);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void submit();
  });
  queueMicrotask(fitProblem);
  return form;
}
