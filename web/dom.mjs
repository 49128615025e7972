// Building a page. A string is always text, never markup.

const present = (value) => value !== null && value !== undefined && value !== false;

/** An element. An attribute named `on…` is a listener; null, undefined and false are left out. */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (!present(value)) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

/** Replaces an element's children, which may come in nested lists. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(present));
  return element;
}

export const button = (label, kind, onclick, more) => el("button", { type: "button", class: `p10-button ${kind}`, onclick, ...more }, label);
