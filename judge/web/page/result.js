// The parts of a result: the verdict, the cases, and what went wrong.
import { button, fill, h, sentence } from "./dom.js";
import { countOf, duration, withCommas } from "./format.js";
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
      `${under}${time} (reference ${duration(report.reference_ms)}) · ` +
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

/** The judge wraps its sentences for a terminal, and indents code and tables. */
export function paragraphs(text) {
  return text.split(/((?:^ {2}.*\n?)+)/m).map((part, index) => {
    const unwrapped = part.trim().replace(/(?<=[^\n]{59}[^.:?!\n])\n/g, " ");
    return index % 2 ? { code: part.replace(/^ {2}/gm, "").trimEnd() } : { words: unwrapped };
  }).filter((part) => part.code || part.words);
}

export function explanation(text) {
  return h("div.explanation", paragraphs(text).map(({ code, words }) =>
    code ? h("pre.value.quote", code) : h("p", sentence(words))));
}

function differenceView(difference) {
  return Object.entries(difference).map(([kind, rows]) =>
    rows.count > 0 && field(kind, `${withCommas(rows.count)} ${kind}`, rowsView(rows)));
}

export function failureView(failure) {
  return [
    explanation(failure.explanation),
    callView(failure, failure.difference && differenceView(failure.difference)),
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
