/** The viewer's state, kept in the URL's fragment so that a link shares it. Tokens never go here. */

/** @typedef {Record<string, string | number | null | undefined>} State an empty value leaves its name out */

const current = () => new URLSearchParams(location.hash.slice(1));

/** @param {string} name */
export const read = (name) => current().get(name);

/**
 * Records what is already on show.
 *
 * @param {State} changes
 */
export function record(changes) {
  history.replaceState(null, '', fragment({ ...Object.fromEntries(current()), ...changes }));
}

/**
 * Shows another state, as a step that Back undoes. Asking again for a state that failed to load tries it again.
 *
 * @param {State} state
 */
export function visit(state) {
  const wanted = fragment(state);
  if (wanted === location.hash) dispatchEvent(new HashChangeEvent('hashchange'));
  else location.hash = wanted;
}

/** @param {State} state */
function fragment(state) {
  const pairs = Object.entries(state)
    .filter(([, value]) => value || value === 0)
    .map(([name, value]) => [name, String(value)]);
  return `#${new URLSearchParams(pairs)}`.replaceAll('%2C', ',').replaceAll('%7E', '~');
}
