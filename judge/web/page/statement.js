// The problem's statement, with its hints below it.
import { post } from "./api.js";
import { difficulty } from "./course.js";
import { button, errorNote, fill, h } from "./dom.js";
import { capitalised, duration } from "./format.js";
import { prose } from "./prose.js";

function hintsSection(problem) {
  const section = h("section.hints");

  function show(hints) {
    const left = problem.hint_count - hints.length;
    fill(section, h("h2", "Hints"),
      hints.map((html, index) =>
        h("div.hint", { tabIndex: -1 }, h("p.label", `Hint ${index + 1}`), prose(html))),
      left > 0 && button(".reveal", `Reveal hint ${hints.length + 1} of ${problem.hint_count}`, reveal));
  }

  async function reveal() {
    try {
      show((await post(["hint", problem.slug])).hints);
      [...section.querySelectorAll(".hint")].pop().focus();
    } catch (error) {
      section.append(errorNote(error));
    }
  }

  show(problem.hints);
  return section;
}

export function statementPanel(problem) {
  const solved = h("span.solved-mark", { hidden: !problem.solved }, "Solved");
  const panel = h("div.panel.statement",
    h("h1", problem.title),
    h("p.facts", difficulty(problem), h("span", `${capitalised(problem.family)} family`),
      problem.leetcode && h("span", `LeetCode ${problem.leetcode}`),
      h("span", { title: "Processor time and memory for each case" },
        `${duration(problem.time_limit_ms)}, ${problem.memory_limit_mb} MB`),
      solved),
    prose(problem.statement),
    problem.hint_count > 0 && hintsSection(problem));
  return { panel, markSolved: () => (solved.hidden = false) };
}
