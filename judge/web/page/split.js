import { h } from "./dom.js";

const keySteps = { ArrowLeft: -3, ArrowUp: -3, ArrowRight: 3, ArrowDown: 3 };

/** Two panes, as "columns" or "rows", whose divider the mouse or the arrow keys move. */
export function split(direction, initialPercent, first, second) {
  const columns = direction === "columns";
  const divider = h("div.divider", {
    role: "separator",
    tabIndex: 0,
    ariaLabel: "Resize the panes",
    ariaOrientation: columns ? "vertical" : "horizontal",
  });
  const root = h(`div.split.${direction}`, first, divider, second);

  function place(percent) {
    divider.ariaValueNow = Math.min(80, Math.max(20, percent)).toFixed(1);
    root.style.setProperty("--first", `${divider.ariaValueNow}%`);
  }

  function move(percent) {
    place(percent);
    localStorage.setItem(`split ${direction}`, divider.ariaValueNow);
  }

  divider.onpointerdown = (event) => divider.setPointerCapture(event.pointerId);
  divider.onpointermove = (event) => {
    if (!divider.hasPointerCapture(event.pointerId)) return;
    const box = root.getBoundingClientRect();
    move(100 * (columns ? (event.x - box.x) / box.width : (event.y - box.y) / box.height));
  };
  divider.onkeydown = (event) => {
    if (keySteps[event.key]) move(Number(divider.ariaValueNow) + keySteps[event.key]);
  };
  place(Number(localStorage.getItem(`split ${direction}`)) || initialPercent);
  return root;
}
