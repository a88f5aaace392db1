/** Builds the page's changing parts. Strings only ever become text nodes, so markup in a seed or name stays text. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id */
export const formById = (id) => /** @type {HTMLFormElement} */ (byId(id));

/** @param {string} text */
export const hint = (text) => el('span', { className: 'hint' }, text);

/**
 * One line of a list of things to pick from.
 *
 * @param {{kind: string, name: string, note: string, pick: (event: Event) => unknown}} entry
 */
export const listButton = ({ kind, name, note, pick }) =>
  el('button', { className: kind, onclick: pick }, el('span', { className: 'name' }, name), hint(note));

/** @param {string} id @param {() => unknown} action */
export function onSubmit(id, action) {
  byId(id).addEventListener('submit', (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * Checks the radio button that has this value, or else the group's first.
 *
 * @param {string} id @param {?string} value
 */
export function choose(id, value) {
  const options = [...byId(id).querySelectorAll('input')];
  (options.find((option) => option.value === value?.toLowerCase()) ?? options[0]).checked = true;
}

/** @param {string} id */
export const chosen = (id) => /** @type {HTMLInputElement} */ (byId(id).querySelector(':checked')).value;
