// The code editor.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment } from "@codemirror/state";
import {
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import { GRAMMARS, indentOf } from "./kind.ts";
import type { Kind } from "./kind.ts";

export class Editor {
  private readonly settings = new Compartment();
  private readonly view: EditorView;
  /** What the settings were made from. */
  private chosen = "";

  /** `onEdit` hears of the user's own changes only. */
  constructor(doc: string, onEdit: (code: string, isPasted: boolean) => void) {
    const listener = EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      const is = (event: string): boolean => transactions.some((one) => one.isUserEvent(event));
      if (docChanged && !is("shown")) onEdit(state.doc.toString(), is("input.paste"));
    });
    const extensions = [
      [lineNumbers(), history(), highlightSpecialChars()],
      [syntaxHighlighting(classHighlighter), this.settings.of([]), listener],
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
    ];
    this.view = new EditorView({ doc, extensions });
  }

  get element(): HTMLElement {
    return this.view.dom;
  }

  /** Ctrl+Z brings back the code that this replaces. */
  show(code: string, kind: Kind, label: string): void {
    const { doc } = this.view.state;
    const [indent, attributes] = [indentOf(code), { "aria-label": label, tabindex: "0" }];
    const settings = [
      [GRAMMARS[kind], indentUnit.of(indent)],
      [placeholder(label), EditorView.contentAttributes.of(attributes)],
    ];
    const [earlier, chosen] = [this.chosen, [kind, indent, label].join()];
    this.chosen = chosen;
    this.view.dispatch({
      changes: code === doc.toString() ? [] : { from: 0, to: doc.length, insert: code },
      effects: chosen === earlier ? [] : this.settings.reconfigure(settings),
      userEvent: "shown",
    });
  }
}
