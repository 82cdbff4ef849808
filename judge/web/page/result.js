// The parts of a result: the verdict, the cases, and what went wrong.
import { button, fill, h, sentence } from "./dom.js";
import { chapterLink, countOf, duration, withCommas } from "./format.js";
import { callView, field, rowsView } from "./values.js";

const tone = (verdict) => (verdict === "AC" ? "good" : "bad");

export function verdictBadge(verdict) {
  return h(`span.badge.${tone(verdict)}`, verdict);
}

export function headline(report) {
  const under = report.upper_bounds ? "under " : "";
  const time = report.upper_bounds ? `${Math.floor(report.time_ms) + 1} ms` : duration(report.time_ms);
  return [
    h(`h2.verdict.${tone(report.verdict)}`, report.title),
    report.verdict !== "CE" &&
      h("span", `${withCommas(report.passed)} of ${countOf(report.total, "case")} passed`),
    report.memory_kb > 0 && h("span.muted",
      `${under}${time}${report.reference_ms ? ` (reference ${duration(report.reference_ms)})` : ""} · ` +
      `${under}${(report.memory_kb / 1024).toFixed(1)} MB`),
  ];
}

export function caseMark(result) {
  const title = `${result.name} (${result.group}): ${result.verdict}, ${duration(result.time_ms)}`;
  return h(`span.mark.${tone(result.verdict)}`, { title });
}

export function unjudgedMark(count) {
  const mark = h("span.mark", { title: `${countOf(count, "case")} not judged`, hidden: count === 0 });
  mark.style.flexGrow = count;
  return mark;
}

function quotedLine({ line, code, column }) {
  const gutter = `${line} | `;
  return gutter + code + (column ? `\n${"^".padStart(gutter.length + column)}` : "");
}

function timingsTable(rows) {
  const row = (tag, cells) => h("tr", cells.map((cell) => h(tag, cell)));
  return h("table.timings", row("th", ["Yours", "Reference", "Input"]),
    rows.map((each) => row("td", [duration(each.time_ms), duration(each.reference_ms), each.input])));
}

/** Rows are not among these: they stand beside the answers. */
const partViews = {
  sentence: ({ text }) => h("p", sentence(text)),
  quote: (part) => h("pre.value.quote", quotedLine(part)),
  listing: ({ code }) => h("pre.value.quote", code),
  timings: ({ rows }) => timingsTable(rows),
};

export function explanationView(parts) {
  return h("div.explanation", parts.map((part) => partViews[part.part]?.(part)));
}

export function causeView({ explanation, chapter, has_fix: hasFix }, slug) {
  return h("div.cause", h("h3", "Where it goes wrong"), explanationView(explanation),
    h("p.muted", chapter && [h("a", { href: chapterLink(chapter) }, "Read about it in the guide"), ". "],
      hasFix && sentence(`If you are stuck, \`judge why ${slug} --fix\` shows the edit.`)));
}

export function remarksView(remarks) {
  return remarks.map(({ line, text }) => h("p.note.remark", sentence(`Line ${line}: ${text}`)));
}

export function failureView(failure, parts, cause) {
  const difference = parts.filter(({ part }) => part === "rows").map((rows) =>
    field(rows.label, `${withCommas(rows.count)} ${rows.label}`, rowsView(rows)));
  return [
    explanationView(parts),
    callView(failure, difference.length > 0 ? difference : undefined),
    cause,
    h("p.muted", `Case ${failure.name} (${failure.group})`,
      failure.shrunk ? ", reduced to the smallest input that fails in the same way." : "."),
    failure.sanitizer_report && h("details", h("summary", "The sanitizer's own report"),
      h("pre.value.quote", failure.sanitizer_report)),
  ];
}

/** A button for each case of a run. `view` draws the chosen one. */
export function casePicker(cases, view) {
  const chosen = h("div.case");
  const buttons = cases.map((entry, index) =>
    button(`.toggle.${tone(entry.verdict)}`, entry.name, () => choose(index),
      { ariaLabel: `${entry.name}: ${entry.verdict}` }));

  function choose(index) {
    buttons.forEach((each, place) => (each.ariaPressed = place === index));
    fill(chosen, view(cases[index]));
  }

  choose(Math.max(0, cases.findIndex((entry) => entry.verdict !== "AC")));
  return [cases.length > 1 && h("p.actions.cases", buttons), chosen];
}
