import { get } from "./api.js";
import { button, fill, h } from "./dom.js";
import { capitalised, chapterLink, problemLink } from "./format.js";

const isSolved = (problem) => problem.status === "solved";

export function difficulty(problem) {
  return h("span", { className: `difficulty ${problem.difficulty.toLowerCase()}` },
    problem.difficulty);
}

function meter(problems) {
  const value = problems.filter(isSolved).length;
  return h("progress", { max: problems.length || 1, value, ariaLabel: "Solved" });
}

function row(problem) {
  const status = { role: "img", ariaLabel: problem.status, title: capitalised(problem.status) };
  return h("li", h("a.row", { href: problemLink(problem.slug) },
    h(`span.status.${problem.status}`, status),
    h("span.name", problem.title,
      problem.cases_changed && h("small", "Its cases have changed: submit again")),
    h("span.number", problem.leetcode),
    difficulty(problem)));
}

function family(name, members, shown) {
  return h("section.card.family",
    h("header", h("h2", capitalised(name)), meter(members),
      h("span.muted", `${members.filter(isSolved).length} / ${members.length}`)),
    h("ul", shown.map(row)));
}

function summary(course) {
  const solved = course.problems.filter(isSolved).length;
  const next = course.problems.find((problem) => problem.slug === course.next);
  return h("div.summary",
    h("section.card.tally",
      h("h1", h("b", solved), ` of ${course.problems.length} solved`),
      meter(course.problems),
      course.chapters.length > 0 && h("p.muted", "New to backtracking? ",
        h("a", { href: chapterLink(course.chapters[0].name) }, "Read the guide"), " first.")),
    h("section.card.next", next
      ? [h("div", h("p.label", "Next"), h("h2", next.title),
           h("p.muted", difficulty(next), ` · ${capitalised(next.family)} family`)),
         h("a.button.primary", { href: problemLink(next.slug) },
           next.status === "new" ? "Start" : "Continue")]
      : h("div", h("h2", "Every problem is solved"),
          h("p.muted", "The challenge cases are left: they need pruning or a better algorithm."))));
}

function matches(problem, query) {
  const { title, slug, leetcode, family, difficulty } = problem;
  const text = [title, slug, leetcode, family, difficulty].join(" ").toLowerCase();
  return query.toLowerCase().split(/\s+/).every((word) => text.includes(word));
}

export async function coursePage(_subject, signal) {
  const course = await get("course");
  const families = h("div.families");
  const search = h("input.search", {
    type: "search",
    placeholder: "Search by name, number, family or difficulty",
    ariaLabel: "Search the course",
    oninput: show,
    onkeydown: (event) => {
      if (event.key === "Enter") families.querySelector("a")?.click();
    },
  });
  const unsolvedOnly = button(".toggle", "Unsolved only", () => {
    unsolvedOnly.ariaPressed = unsolvedOnly.ariaPressed !== "true";
    show();
  }, { ariaPressed: false });

  function show() {
    const wanted = (problem) => matches(problem, search.value) &&
                                !(unsolvedOnly.ariaPressed === "true" && isSolved(problem));
    const cards = [...Map.groupBy(course.problems, (problem) => problem.family)]
      .filter(([, members]) => members.some(wanted))
      .map(([name, members]) => family(name, members, members.filter(wanted)));
    fill(families, cards.length ? cards : h("p.muted", { role: "status" }, "No problem matches."));
  }

  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === search) return;
    event.preventDefault();
    search.focus();
  }, { signal });
  show();
  return {
    title: "Course",
    content: h("div.course", summary(course), h("div.filters", search, unsolvedOnly), families,
      h("p.muted.workspace", "Your files are in ", h("code", course.workspace))),
  };
}
