// Finds the elements of page.html.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} [parent]
 * @returns {T}
 */
export function find(selector, kind, parent = document) {
  const element = parent.querySelector(selector);
  if (!(element instanceof kind)) {
    throw new TypeError(`the page has no ${selector}`);
  }
  return element;
}

/** @param {string} id */
export function part(id) {
  return find(`#${id}`, HTMLElement);
}

/** @param {string} id */
export function control(id) {
  return find(`#${id}`, HTMLInputElement);
}
