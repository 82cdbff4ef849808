import { get } from "./api.js";
import { button, fillWhenReady, h } from "./dom.js";
import { capitalised } from "./format.js";
import { highlighted } from "./prose.js";
import { verdictBadge } from "./result.js";

const isMistake = (solution) => solution.name.startsWith("wrong-");

function entry(solution) {
  const name = capitalised(solution.name.replace(/^wrong-/, "").replaceAll("-", " "));
  return h("details.solution", { open: solution.name === "reference" },
    h("summary", h("span.name", name), verdictBadge(solution.verdict)),
    h("div.opened", highlighted(solution.source)));
}

export function solutionsTab(slug) {
  const panel = h("div.panel.solutions");
  let shown = false;

  const load = (...anyway) => fillWhenReady(panel, async () => {
    const { solutions } = await get("solutions", slug, ...anyway);
    if (!solutions) {
      return h("div.empty", h("p", "The solutions open once you have solved this problem."),
        button(".spoil", "Show them anyway", () => load("anyway").then(() => panel.focus())));
    }
    shown = true;
    const mistakes = solutions.filter(isMistake);
    return [
      h("h2.label", "Approaches"),
      solutions.filter((solution) => !isMistake(solution)).map(entry),
      mistakes.length > 0 && h("h2.label", "Common mistakes"),
      mistakes.map(entry),
    ];
  });
  return { id: "solutions", label: "Solutions", panel, opened: () => shown || load() };
}
