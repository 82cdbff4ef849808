// Tells the learner where their code is: a word beside the file's name, and a banner for trouble.
import { button, fill, h, sentence } from "./dom.js";
import { highlighted } from "./prose.js";

const newsWords = { loaded: "Loaded an outside change", recovered: "Recovered your edits" };

function word(sync) {
  if (sync.unsaved) return sync.error || sync.theirs !== null ? "Not saved" : "Saving…";
  return newsWords[sync.news] ?? (sync.fileExists ? "Saved" : "");
}

function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  h("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

function conflictBanner(name, sync, editor) {
  const choose = (choice) => () => choice().then(() => editor.focus());
  return h("div.note.warn.conflict",
    h("p", h("b", `${name} was changed elsewhere while you edited it here. `),
      "Choose one; the other is kept in History."),
    h("p.actions",
      button(".keep-mine", "Keep this page's", choose(() => sync.replace(editor.text))),
      button(".use-file", "Load the file's", choose(() => sync.useFile()))),
    h("details", h("summary", "What the file holds"), highlighted(sync.theirs)));
}

function errorBanner(name, sync, editor) {
  return h("div.note.bad",
    h("p", sentence(sync.error.message)),
    sync.unsaved && h("p.actions",
      button(".download", "Download the code", () => download(name, editor.text)),
      sync.draftIsSafe
        ? "Your edits are also kept in this browser, for the next start on this port."
        : "This browser has no room to keep your edits."));
}

export function saveState(name) {
  const status = h("span.save-state");
  const banner = h("div.banner", { role: "alert" });
  let shownTrouble = "";

  function show(sync, editor) {
    status.textContent = word(sync);
    status.classList.toggle("bad", status.textContent === "Not saved");
    // Drawing it again would take the focus from its buttons.
    const trouble = JSON.stringify([sync.error?.message, sync.theirs, sync.error && sync.unsaved]);
    if (trouble === shownTrouble) return;
    shownTrouble = trouble;
    fill(banner, sync.error
      ? errorBanner(name, sync, editor)
      : sync.theirs !== null && conflictBanner(name, sync, editor));
  }

  return { status, banner, show };
}
