/** Short messages over the map. */
import { Problem } from './api.js';
import { byId, el } from './dom.js';

const MILLISECONDS = { info: 2500, discovery: 4500, error: 8000 };
const MAX_SHOWN = 3;

/** @param {string} message @param {keyof MILLISECONDS} [kind] */
export function notify(message, kind = 'info') {
  const board = byId('notices');
  if ([...board.children].some((shown) => shown.textContent === message)) return;
  if (board.childElementCount === MAX_SHOWN) board.firstElementChild?.remove();
  const notice = board.appendChild(el('p', { className: `card ${kind}` }, message));
  setTimeout(() => notice.remove(), MILLISECONDS[kind]);
}

/** Lets any async action simply throw: a Problem is shown, a cancelled call is dropped, and a bug stays a bug. */
export function showUnhandledProblems() {
  addEventListener('unhandledrejection', (event) => {
    if (event.reason instanceof Problem) notify(event.reason.message, 'error');
    if (event.reason instanceof Problem || event.reason?.name === 'AbortError') event.preventDefault();
  });
}
