import { h } from "./dom.js";

/** The tab for an input of the learner's own. `onSwitch` hears whether Run will use it. */
export function customInputTab(problem, onSwitch) {
  const key = `input ${problem.slug}`;
  const enabled = h("input", { type: "checkbox", onchange: () => onSwitch(enabled.checked) });
  const box = h("textarea", {
    value: sessionStorage.getItem(key) ?? problem.sample_input,
    spellcheck: false,
    ariaLabel: "Custom input",
    oninput: () => use(box.value),
  });

  function use(text) {
    if (box.value !== text) box.value = text;
    onSwitch((enabled.checked = true));
    sessionStorage.setItem(key, text);
  }

  const panel = h("div.panel.custom-input",
    h("label", enabled, "Run on this input instead of the samples"),
    box,
    h("p.muted", "As on LeetCode: one argument a line, or each by its name. The method is ",
      h("code", problem.signature)));
  return {
    id: "input", label: "Custom input", panel, use,
    input: () => (enabled.checked ? box.value : null),
  };
}
