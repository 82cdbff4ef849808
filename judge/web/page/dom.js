/** Builds an element from "tag.class.class", properties and children. Strings stay text. */
export function h(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  const properties = children[0]?.constructor === Object ? children.shift() : {};
  return Object.assign(fill(element, ...children), properties);
}

/** Replaces the children. Lists are flattened; null, undefined, false and "" are left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export function button(name, label, onclick, properties = {}) {
  return h(`button${name}`, { onclick, ...properties }, label);
}

/** A sentence from the judge, with its `commands` set as code. */
export function sentence(text) {
  return text.split(/`([^`\n]+)`/).map((part, index) => (index % 2 ? h("code", part) : part));
}

export function errorNote(error) {
  return h("p.note.bad", { role: "alert" }, sentence(error.message));
}

/** Fills the element with what `make` resolves to, or else with its error. */
export async function fillWhenReady(element, make) {
  fill(element, await make().catch(errorNote));
}
