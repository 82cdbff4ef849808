import { get } from "./api.js";
import { h } from "./dom.js";
import { chapterLink, problemLink } from "./format.js";
import { prose } from "./prose.js";

/** The guide names problems by their slugs. */
function linkProblems(text, problems) {
  for (const code of text.querySelectorAll(":not(pre, a) > code")) {
    const problem = problems.find(({ slug }) => slug === code.textContent);
    if (problem) code.replaceWith(h("a", { href: problemLink(problem.slug) }, code.cloneNode(true)));
  }
}

export async function guidePage(subject) {
  const [{ name, html }, { chapters, problems }] =
    await Promise.all([get("guide", subject), get("course")]);
  const text = prose(html);
  linkProblems(text, problems);
  const place = chapters.findIndex((chapter) => chapter.name === name);
  const turn = (chapter, label) =>
    chapter ? h("a.button", { href: chapterLink(chapter.name) }, label(chapter.title.split(":")[0])) : h("span");
  return {
    title: chapters[place].title,
    content: h("div.guide",
      h("nav", { ariaLabel: "Chapters" }, h("p.label", "Chapters"), chapters.map((chapter) =>
        h("a", { href: chapterLink(chapter.name), ariaCurrent: chapter.name === name && "page" },
          chapter.title.split(":")[0]))),
      h("article.card", text,
        h("footer", turn(chapters[place - 1], (title) => `← ${title}`),
          turn(chapters[place + 1], (title) => `${title} →`)))),
  };
}
