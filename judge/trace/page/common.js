'use strict';
const data = JSON.parse(document.getElementById('data').textContent);
const byId = (id) => document.getElementById(id);
const withCommas = (number) => number.toLocaleString('en-US');
const clamp = (number, low, high) => Math.max(low, Math.min(high, number));

// A string among the children becomes text, never markup.
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}
