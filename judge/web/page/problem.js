// A problem's page: reading on the left; the editor and its results on the right.
import { get, job } from "./api.js";
import { customInputTab } from "./custom_input.js";
import { button, h } from "./dom.js";
import { Editor } from "./editor.js";
import { FileSync } from "./file_sync.js";
import { fileName } from "./format.js";
import { historyTab } from "./history.js";
import { ResultPanel } from "./result_panel.js";
import { saveState } from "./save_state.js";
import { solutionsTab } from "./solutions.js";
import { split } from "./split.js";
import { statementPanel } from "./statement.js";
import { createTabs } from "./tabs.js";
import { openViewer } from "./viewer.js";

function listenForShortcuts(actions, signal) {
  addEventListener("keydown", (event) => {
    const action = (event.ctrlKey || event.metaKey) && !event.altKey && actions[event.key];
    if (!action || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    if (!event.repeat) action();
  }, { signal, capture: true });
}

export async function problemPage(name, signal) {
  const [problem, file] = await Promise.all([get("problem", name), get("file", name)]);
  let editor, sync;

  const statement = statementPanel(problem);
  const replaceCode = (text) => sync.replace(text).then(() => {
    reading.refresh();
    editor.focus();
  });
  const reading = createTabs("Reading", [
    { id: "statement", label: "Problem", panel: statement.panel },
    historyTab(problem.slug, replaceCode),
    ...(problem.is_handout ? [] : [solutionsTab(problem.slug)]),
  ]);

  const custom = customInputTab(problem, (used) => (run.textContent = used ? "Run input" : "Run"));
  const results = new ResultPanel(problem, {
    get editor() { return editor; },
    useInput(text) {
      custom.use(text);
      output.select("input");
      custom.panel.querySelector("textarea").focus();
    },
    judge,
    visualise,
    showSolutions: () => reading.select("solutions"),
    finished(solved) {
      if (solved) statement.markSolved();
      reading.refresh();
    },
  });
  const output = createTabs("Testing", [{ id: "result", label: "Result", panel: results.panel }, custom]);

  /** With nothing to save, the file may be newer than the editor. A save is not waited for. */
  async function catchUp() {
    const synced = sync.now();
    if (!sync.unsaved) await synced;
  }

  async function judge(mode) {
    await catchUp();
    output.select("result");
    results.judge(mode, mode === "run" ? custom.input() : null);
  }

  async function visualise(kind, input) {
    await catchUp();
    openViewer(kind, problem.slug, { source: editor.text, input }, signal);
  }

  const judging = (name, label, mode, title) => button(name, label, () => judge(mode), { id: mode, title });
  const run = judging("", "Run", "run", "Ctrl+'");
  const saving = saveState(fileName(problem.file));
  const editorHost = h("div.editor");
  const content = h("div.problem", split("columns", 40,
    h("section.pane", h("header", reading.list), reading.panels),
    split("rows", 52,
      h("section.pane", { ariaLabel: "Code" },
        h("header",
          h("span.file-name", { title: problem.file }, fileName(problem.file)), saving.status,
          button(".quiet", "Reset", () => replaceCode(problem.template),
            { id: "reset", title: "Start again from the template; your code is kept in History" })),
        saving.banner, editorHost),
      h("section.pane",
        h("header", output.list,
          button(".quiet", "Tree", () => visualise("tree", custom.input()),
            { id: "tree", title: "Your search tree, on the custom input or the first sample" }),
          button(".quiet", "Growth", () => visualise("growth"),
            { id: "growth", title: "How your calls and time grow with the input" }),
          judging(".quiet", "Stress", "stress", "Compare with the reference on random inputs"),
          problem.has_challenge && judging(".quiet", "Challenge", "challenge",
            "Submit, with the cases that need pruning or a better algorithm"),
          run, judging(".primary", "Submit", "submit", "Ctrl+Enter")),
        output.panels))));

  function shown() {
    editor = new Editor(editorHost, file.text, () => run.focus());
    sync = new FileSync(problem, file, editor, () => saving.show(sync, editor));
    sync.start(signal);
    // A failure here is reported by the first run, which does the same work.
    let preparation;
    editor.onChange(() => (preparation ??= job(["prepare", problem.slug]).catch(() => {})));
    signal.addEventListener("abort", () => results.stop());
    listenForShortcuts({
      "'": () => judge("run"),
      Enter: () => judge("submit"),
      ".": () => editor.focus(),
      s: () => sync.now(),
    }, signal);
  }

  return { title: problem.title, content, shown };
}
