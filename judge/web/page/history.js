import { get } from "./api.js";
import { button, fill, fillWhenReady, h } from "./dom.js";
import { capitalised, duration, withCommas } from "./format.js";
import { highlighted } from "./prose.js";
import { verdictBadge } from "./result.js";

const pageSize = 50;
const dateFormat = new Intl.DateTimeFormat(undefined, {
  month: "short", day: "numeric", hour: "2-digit", minute: "2-digit",
});

function entry(slug, attempt, restore) {
  const body = h("div.opened");
  const load = () => fillWhenReady(body, async () => {
    const { source } = await get("attempt", slug, attempt.number);
    return [
      h("p.actions", button(".restore", "Restore", () => restore(source)),
        h("span.muted", "What is in the editor now is kept here too.")),
      highlighted(source),
    ];
  });
  const outcome = attempt.verdict &&
    `${withCommas(attempt.passed)} / ${withCommas(attempt.total)} · ${duration(attempt.time_ms)}`;
  return h("details.attempt", { ontoggle: (event) => event.target.open && load() },
    h("summary",
      h("span.number", attempt.number),
      attempt.verdict ? verdictBadge(attempt.verdict) : h("span.badge", "Copy"),
      h("span.name", attempt.verdict ? capitalised(attempt.kind) : "Kept before it was replaced",
        " ", attempt.verdict !== "CE" && h("span.muted", outcome)),
      h("time.muted", dateFormat.format(attempt.at * 1000))),
    body);
}

export function historyTab(slug, restore) {
  const panel = h("div.panel.history");

  function entries(attempts) {
    const older = h("div");
    if (attempts.length > pageSize) {
      fill(older, button(".older", "Show older attempts", () => {
        fill(older, entries(attempts.slice(pageSize))).querySelector("summary").focus();
      }));
    }
    return [attempts.slice(0, pageSize).map((attempt) => entry(slug, attempt, restore)), older];
  }

  const opened = () => fillWhenReady(panel, async () => {
    const { attempts } = await get("history", slug);
    if (attempts.length) return entries(attempts.reverse());
    return h("p.empty", "No attempts yet. Each run and submission is kept here, with its code.");
  });
  return { id: "history", label: "History", panel, opened };
}
