import { h } from "./dom.js";
import { cppMode } from "./prose.js";

/** The code editor. It must be in the document when it is made. */
export class Editor {
  #mirror;
  #clearMark = () => {};

  /** `leave` moves the focus elsewhere, since Tab does not. */
  constructor(parent, text, leave) {
    this.#mirror = CodeMirror(parent, {
      value: text,
      mode: cppMode,
      theme: "judge",
      lineNumbers: true,
      indentUnit: 2,
      matchBrackets: true,
      autoCloseBrackets: true,
      styleActiveLine: true,
      screenReaderLabel: "Your solution. Press Escape to leave the editor.",
      extraKeys: {
        Tab: (mirror) => mirror.execCommand(mirror.somethingSelected() ? "indentMore" : "insertSoftTab"),
        "Shift-Tab": "indentLess",
        "Ctrl-/": (mirror) => mirror.toggleComment({ indent: true }),
        "Cmd-/": (mirror) => mirror.toggleComment({ indent: true }),
        Esc: leave,
      },
    });
    this.onChange(() => this.#clearMark());
    new ResizeObserver(() => this.#mirror.refresh()).observe(parent);
  }

  get text() {
    return this.#mirror.getValue();
  }

  /** Undo brings the old text back. */
  set text(text) {
    const cursor = this.#mirror.getCursor();
    const { left, top } = this.#mirror.getScrollInfo();
    this.#mirror.setValue(text);
    this.#mirror.setCursor(cursor);
    this.#mirror.scrollTo(left, top);
  }

  set readOnly(value) {
    this.#mirror.setOption("readOnly", value);
  }

  onChange(listener) {
    this.#mirror.on("changes", listener);
  }

  /** Lines count from 1. */
  focus(line) {
    if (line) this.#mirror.setCursor(line - 1);
    this.#mirror.focus();
  }

  /** Shows the message under its line until the next edit. With no line, clears the last one. */
  markError(line, message) {
    this.#clearMark();
    if (!line) return;
    const index = Math.min(line, this.#mirror.lineCount()) - 1;
    const handle = this.#mirror.addLineClass(index, "wrap", "error-line");
    const widget = this.#mirror.addLineWidget(handle, h("div.error-text", message), { noHScroll: true });
    this.#mirror.scrollIntoView({ line: index, ch: 0 }, 80);
    this.#clearMark = () => {
      this.#clearMark = () => {};
      this.#mirror.removeLineClass(handle, "wrap", "error-line");
      widget.clear();
    };
  }
}
