export const withCommas = (number) => number.toLocaleString("en");

export const countOf = (count, noun) => `${withCommas(count)} ${noun}${count === 1 ? "" : "s"}`;

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export function duration(milliseconds) {
  if (milliseconds >= 1000) return `${Number((milliseconds / 1000).toFixed(2))} s`;
  return `${milliseconds.toFixed(milliseconds >= 100 ? 0 : milliseconds >= 1 ? 1 : 2)} ms`;
}

export const fileName = (path) => path.split("/").pop();

export const problemLink = (slug) => `#/problem/${encodeURIComponent(slug)}`;

export const chapterLink = (name) => `#/guide/${encodeURIComponent(name)}`;
