// Shows the search tree or the growth plot over the problem's page.
import { job } from "./api.js";
import { button, errorNote, fill, h } from "./dom.js";

const kinds = {
  tree: { title: "Search tree", activity: "Tracing…" },
  growth: { title: "Growth", activity: "Running larger and larger inputs…" },
};

/** `left` is aborted when the problem's page is left. */
export async function openViewer(kind, slug, fields, left) {
  const { title, activity } = kinds[kind];
  const closed = new AbortController();
  const { signal } = closed;
  const body = h("div.view");
  const newTab = h("a.button.quiet", { hidden: true, target: "_blank" }, "Open in a new tab");
  const dialog = h("dialog.viewer", { ariaLabel: title },
    h("header", h("h2", title), newTab, button(".close", "Close", () => dialog.close(), { title: "Esc" })),
    body);
  const busy = (text) => fill(body, h("p.empty", { role: "status" }, h("span.spinner"), text));
  dialog.onclose = () => {
    closed.abort();
    dialog.remove();
  };
  left.addEventListener("abort", () => dialog.close(), { signal });
  busy(activity);
  document.body.append(dialog);
  dialog.showModal();
  try {
    const onEvent = (event) => busy(`${event.text}…`);
    const { page } = await job([kind, slug], fields, { signal, onEvent });
    const src = `api/page/${page}`;
    const frame = h("iframe", { sandbox: "allow-scripts", src, title, onload: () => frame.focus() });
    addEventListener("message", (event) => {
      if (event.source === frame.contentWindow) dialog.close();
    }, { signal });
    Object.assign(newTab, { href: src, hidden: false });
    fill(body, frame);
  } catch (error) {
    fill(body, h("div.dead-end", errorNote(error)));
  }
}
