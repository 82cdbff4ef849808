// The kit's Markdown, which the server has turned into HTML with any tags of its own escaped.
import { h } from "./dom.js";
import { chapterLink, problemLink } from "./format.js";

export const cppMode = "text/x-c++src";

export function highlighted(source) {
  const block = h("pre.code.cm-s-judge", { tabIndex: 0 });
  CodeMirror.runMode(source.trimEnd(), cppMode, block);
  return block;
}

/** Where a link between the kit's files leads on this site; null if nowhere. */
function destination(written) {
  if (/^https?:\/\//.test(written)) return written;
  const chapter = written.match(/(?:^|\/)\d+-([\w-]+)\.md(?:#.*)?$/);
  if (chapter) return chapterLink(chapter[1]);
  const problem = written.match(/(?:^|\/)problems\/([\w-]+)/) ??
                  written.match(/^(?:\.\.\/)?([\w-]+)\/(?:statement\.md|[\w-]+\.cpp)?$/);
  return problem && problemLink(problem[1]);
}

export function prose(html) {
  const root = h("div.prose", { innerHTML: html });
  for (const link of root.querySelectorAll("a")) {
    const href = destination(link.getAttribute("href"));
    if (!href) link.replaceWith(...link.childNodes);
    else link.href = href;
    if (href?.startsWith("http")) Object.assign(link, { target: "_blank", rel: "noreferrer" });
  }
  for (const code of root.querySelectorAll("pre > code.language-cpp")) {
    code.parentElement.replaceWith(highlighted(code.textContent));
  }
  return root;
}
