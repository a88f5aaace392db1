/** Opens one panel at a time. Pressing the open one's tab folds it away. */
import { byId } from '../dom.js';

const PHONE = matchMedia('(max-width: 760px)');

export class Tabs {
  /** The open panel's id. @type {?string} */
  current = null;
  #buttons = new Map(
    [...byId('tabs').querySelectorAll('button')].map((button) => [
      String(button.getAttribute('aria-controls')),
      button,
    ]),
  );

  constructor() {
    this.#buttons.forEach((button, id) => (button.onclick = () => this.open(id === this.current ? null : id)));
    this.open(PHONE.matches ? null : 'places');
  }

  /** @param {?string} panel */
  open(panel) {
    this.current = panel;
    this.#buttons.forEach((button, id) => {
      button.ariaExpanded = String(id === panel);
      byId(id).hidden = id !== panel;
    });
    byId('map').classList.toggle('picking', panel === 'route');
  }

  /** On a phone, folds the panel away so that the map can be seen. */
  makeRoom() {
    if (PHONE.matches) this.open(null);
  }
}
