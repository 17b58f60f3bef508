export const $ = (selector) => document.querySelector(selector);

/** Make an element. Strings among the children become text, never markup. */
export function element(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function shape(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function fill(made, attributes, children) {
  setAttributes(made, attributes);
  made.append(...children.flat().filter(Boolean));
  return made;
}

export function setAttributes(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) target.setAttribute(name, value);
}

/** The attributes of a thing that opens `selection` in the inspector, and lights `words` when pointed at. */
export function selectable(selection, words) {
  return { "data-select": selection, "data-words": words.join(" "), tabindex: 0, role: "button" };
}
