/**
 * Edits that have not reached the file, kept in the browser so that they outlast the tab and the
 * server. Each editor has a key of its own, so two tabs never write over each other's.
 */
export class Drafts {
  #prefix;
  #key;
  #stored = null;

  constructor(file) {
    this.#prefix = `draft ${file}\n`;
    this.#key = this.#prefix + crypto.randomUUID();
  }

  /** `base` is the version of the file that was edited. False if the browser has no room. */
  store(text, base) {
    // Once another editor has taken a draft over, only a new edit brings it back.
    if (this.#stored?.text === text && this.#stored.base === base) return true;
    try {
      const draft = { text, base, at: Date.now() };
      localStorage.setItem(this.#key, JSON.stringify(draft));
      this.#stored = draft;
      return true;
    } catch {
      return false;
    }
  }

  discard(key = this.#key) {
    localStorage.removeItem(key);
    if (key === this.#key) this.#stored = null;
  }

  /** What other editors of this file have left, the newest first. */
  others() {
    return Object.entries(localStorage)
      .filter(([key]) => key.startsWith(this.#prefix) && key !== this.#key)
      .map(([key, draft]) => ({ key, ...JSON.parse(draft) }))
      .sort((first, second) => second.at - first.at);
  }
}
