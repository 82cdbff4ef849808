import { h } from "./dom.js";

/** Each of `tabs` has an id, a label, a panel, and perhaps `opened`, called as it is selected. */
export function createTabs(label, tabs) {
  const buttons = tabs.map(({ id, label: text, panel }) => {
    Object.assign(panel, { id: `${id}-panel`, role: "tabpanel", tabIndex: 0 });
    panel.setAttribute("aria-labelledby", `${id}-tab`);
    return h("button", { id: `${id}-tab`, role: "tab", onclick: () => select(id) }, text);
  });

  function select(id) {
    tabs.forEach((tab, index) => {
      const selected = tab.id === id;
      Object.assign(buttons[index], { ariaSelected: selected, tabIndex: selected ? 0 : -1 });
      tab.panel.hidden = !selected;
      if (selected) tab.opened?.();
    });
  }

  function onkeydown(event) {
    const step = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const next = buttons[(buttons.indexOf(event.target) + step) % tabs.length];
    next.focus();
    next.click();
  }

  select(tabs[0].id);
  return {
    list: h("div.tabs", { role: "tablist", ariaLabel: label, onkeydown }, buttons),
    panels: tabs.map((tab) => tab.panel),
    select,
    refresh: () => tabs.find((tab) => !tab.panel.hidden).opened?.(),
  };
}
