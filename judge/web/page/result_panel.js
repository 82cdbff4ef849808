// Runs the editor's code, and shows what the judge says as it says it.
import { get, job } from "./api.js";
import { button, errorNote, fill, h } from "./dom.js";
import { fileName, problemLink } from "./format.js";
import {
  caseMark, casePicker, causeView, explanationView, failureView, headline, remarksView, unjudgedMark,
} from "./result.js";
import { callView } from "./values.js";

const activities = {
  run: "Running…",
  submit: "Judging…",
  challenge: "Judging, with the challenge cases…",
  stress: "Comparing with the reference on random inputs…",
};
const acceptedNotes = {
  run: "The hidden cases decide: Submit runs them.",
  stress: "It agrees with the reference on all these random inputs.",
};

export class ResultPanel {
  panel = h("div.panel.result", h("p.empty",
    "Run tries the samples and your own cases. Submit judges the hidden ones."));

  #problem;
  #page;
  #running = null;

  /**
   * `page` has the editor, judge(mode), visualise(kind, input), useInput(text), showSolutions()
   * and finished(solved).
   */
  constructor(problem, page) {
    this.#problem = problem;
    this.#page = page;
  }

  stop() {
    this.#running?.control.abort();
  }

  async judge(mode, input) {
    const fields = { source: this.#page.editor.text, input };
    const request = JSON.stringify([mode, fields]);
    if (this.#running?.request === request) return;
    this.stop();
    const running = (this.#running = { request, control: new AbortController() });
    const head = h("div.headline", { role: "status" });
    const marks = h("div.marks");
    const body = h("div.details");
    const busy = (text) => fill(head, h("span.spinner"), h("span", text),
      button(".stop", "Stop", () => this.stop()));
    const onEvent = (event) => {
      if (event.event === "progress") busy(`${event.text}…`);
      if (event.event === "case") marks.append(caseMark(event));
      if (event.event === "verdict") fill(head, headline(event), h("span.spinner"));
    };
    busy(activities[mode]);
    fill(this.panel, head, marks, body).scrollTo(0, 0);
    this.#page.editor.markError(null);
    try {
      const { signal } = running.control;
      const result = await job([mode, this.#problem.slug], fields, { signal, onEvent });
      marks.hidden = mode === "run" || result.verdict === "CE";
      marks.append(unjudgedMark(result.total - marks.childElementCount));
      fill(head, headline(result));
      fill(body, this.#details(mode, result));
      if (this.#page.editor.text === fields.source) this.#markLine(result);
      this.#page.finished(result.solved);
    } catch (error) {
      fill(head, error.name === "AbortError" ? h("span.muted", "Stopped.") : errorNote(error));
    }
    if (this.#running === running) this.#running = null;
  }

  #markLine({ line, explanation, cause }) {
    if (cause && !line) return this.#page.editor.markError(cause.lines[0], cause.text);
    this.#page.editor.markError(line, explanation.find(({ part }) => part === "sentence")?.text ?? "");
  }

  #details(mode, result) {
    const { failure, cases, cause, solved } = result;
    const line = result.line ?? cause?.lines[0];
    const goToLine = line && button(".go-to-line", `Go to line ${line}`, () => this.#page.editor.focus(line));
    const isHandout = this.#problem.is_handout;
    const growth = result.verdict === "TLE" && !isHandout &&
      button(".open-growth", "Plot its growth", () => this.#page.visualise("growth"));
    const failed = () => [
      this.#inputActions(failure.input, growth, goToLine),
      failureView(failure, result.explanation, cause && causeView(cause, this.#problem.slug)),
    ];
    const firstFailed = cases.find((entry) => entry.verdict !== "AC");
    return [
      result.history_error && h("p.note.warn", `This attempt was not recorded. ${result.history_error}`),
      result.verdict === "CE" && [h("p.actions", goToLine), explanationView(result.explanation)],
      result.caveats.map((caveat) => h("p.note.warn", caveat)),
      isHandout
        ? result.advice && h("p.note.handout", result.advice)
        : solved && this.#solvedNote(mode, failure),
      remarksView(result.remarks),
      cases.length > 0
        ? casePicker(cases, (entry) =>
            entry === firstFailed ? failed() : [this.#inputActions(entry.input), callView(entry)])
        : failure && failed(),
      result.verdict === "AC" && !isHandout && acceptedNotes[mode] && h("p.muted", acceptedNotes[mode]),
    ];
  }

  #inputActions(input, ...more) {
    const outcome = h("span.muted", { role: "status" });
    const keep = () => job(["case", this.#problem.slug], { input }).then(
      ({ added, file }) => fill(outcome, `${added ? "Added to" : "Already in"} ${fileName(file)}`),
      (error) => fill(outcome, error.message));
    return h("p.actions",
      button(".open-tree", "Open its search tree", () => this.#page.visualise("tree", input)),
      more,
      button(".edit-input", "Edit this input", () => this.#page.useInput(input)),
      button(".keep-input", "Add to my cases", keep, { title: "Run will try it from now on" }),
      outcome);
  }

  #solvedNote(mode, failure) {
    if (failure) return h("p.note.good", "Solved. Only the challenge is left.");
    const actions = h("p.actions",
      mode === "submit" && this.#problem.has_challenge &&
        button("", "Try the challenge cases", () => this.#page.judge("challenge")),
      button("", "Compare with the solutions", () => this.#page.showSolutions()));
    get("course", this.#problem.slug).then(({ problems, next }) => {
      const title = problems.find((problem) => problem.slug === next)?.title;
      if (next) actions.prepend(h("a.button.primary.next", { href: problemLink(next) }, `Next: ${title}`));
    }, (error) => actions.after(errorNote(error)));
    return actions;
  }
}
