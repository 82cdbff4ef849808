import { get, post } from "./api.js";
import { Drafts } from "./drafts.js";

const saveDelayMs = 300;
const pollIntervalMs = 1000;
const conflictStatus = 409;

/**
 * Keeps the editor and the workspace file the same. An edit is saved only over the version that it
 * began from; an outside change is loaded only into an editor with nothing unsaved. When both have
 * changed the learner chooses, and the history keeps the other.
 */
export class FileSync {
  /** The file's text, while it conflicts with the editor's; else null. */
  theirs = null;
  /** Why the last step failed; else null. */
  error = null;
  /** What was last done unasked: "loaded" from the file, "recovered" from a draft, or "". */
  news = "";

  #slug;
  #editor;
  #onState;
  #drafts;
  #file;
  #draftIsSafe = true;
  #wroteFile = false;
  #queue = Promise.resolve();
  #timer;

  constructor(problem, file, editor, onState) {
    this.#slug = problem.slug;
    this.#file = file;
    this.#editor = editor;
    this.#onState = onState;
    this.#drafts = new Drafts(problem.file);
  }

  get unsaved() {
    return this.#editor.text !== this.#file.text;
  }

  get fileExists() {
    return this.#file.version !== "";
  }

  get draftIsSafe() {
    return this.#draftIsSafe;
  }

  /** Works until `signal` is aborted. */
  start(signal) {
    this.#recoverDrafts();
    this.#editor.onChange(() => {
      this.news = "";
      this.#updateDraft();
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.now(), saveDelayMs);
    });
    const poll = setInterval(() => document.hidden || this.now(), pollIntervalMs);
    for (const name of ["focus", "blur", "visibilitychange", "pagehide"]) {
      addEventListener(name, () => this.now(), { signal });
    }
    addEventListener("beforeunload", (event) => {
      if (this.unsaved && (this.error || this.theirs !== null)) event.preventDefault();
    }, { signal });
    signal.addEventListener("abort", () => {
      clearInterval(poll);
      this.now();
    });
    this.now();
  }

  /** Saves the editor's changes, or loads the file's. Never rejects. */
  now() {
    return this.#step(async () => {
      if (this.unsaved && this.theirs === null && (await this.#save())) return;
      await this.#compare();
    });
  }

  /** Puts `text` into both the editor and the file. What either held is kept in the history. */
  replace(text) {
    return this.#resolve(text, async () => {
      const { version } = await post(["overwrite", this.#slug], { text });
      this.#wroteFile = true;
      return { text, version };
    });
  }

  useFile() {
    return this.#resolve(null, () => get("file", this.#slug));
  }

  #resolve(chosenText, settleFile) {
    this.#editor.readOnly = true;
    return this.#step(async () => {
      if (this.unsaved && this.#editor.text !== chosenText) await this.#keep(this.#editor.text);
      this.#adopt(await settleFile());
    }).then(() => (this.#editor.readOnly = false));
  }

  /** One step at a time, so that each knows the version that the last one left. */
  #step(work) {
    this.#queue = this.#queue.then(work).then(() => null, (error) => error).then((error) => {
      this.error = error;
      this.#updateDraft();
    });
    return this.#queue;
  }

  #updateDraft() {
    if (this.unsaved) this.#draftIsSafe = this.#drafts.store(this.#editor.text, this.#file.version);
    else this.#drafts.discard();
    this.#onState();
  }

  #keep(text) {
    return post(["keep", this.#slug], { text });
  }

  /** False if the file has changed. */
  async #save() {
    const text = this.#editor.text;
    try {
      const { version } = await post(["save", this.#slug], { text, base: this.#file.version });
      this.#file = { text, version };
      this.#wroteFile = true;
      return true;
    } catch (error) {
      if (error.status !== conflictStatus) throw error;
      return false;
    }
  }

  async #compare() {
    const file = await get("file", this.#slug);
    // Some editors remove a file for a moment as they save it.
    if (file.version === this.#file.version || file.version === "") {
      this.theirs = null;
      return;
    }
    // The other editor may have written over this one's work without ever having read it.
    if (this.#wroteFile) await this.#keep(this.#file.text);
    this.#wroteFile = false;
    if (this.unsaved && file.text !== this.#editor.text) {
      this.theirs = file.text;
      return;
    }
    const differs = file.text !== this.#editor.text;
    this.#adopt(file);
    if (differs) this.news = "loaded";
  }

  #adopt(file) {
    this.#file = file;
    this.theirs = null;
    this.news = "";
    if (this.#editor.text !== file.text) this.#editor.text = file.text;
  }

  /** The newest draft goes into the editor, and any others into the history. */
  #recoverDrafts() {
    for (const { key, text, base } of this.#drafts.others()) {
      if (text === this.#editor.text || text === this.#file.text) {
        this.#drafts.discard(key);
      } else if (this.unsaved) {
        this.#step(() => this.#keep(text).then(() => this.#drafts.discard(key)));
      } else {
        this.#editor.text = text;
        this.#file = { text: this.#file.text, version: base };
        this.news = "recovered";
        if (this.#drafts.store(text, base)) this.#drafts.discard(key);
      }
    }
  }
}
