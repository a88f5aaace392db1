/** The seed box and the settings. */
/** @import {Settings, World} from '../types.js' */
import * as address from '../address.js';
import { json } from '../api.js';
import { byId, formById, inputById, onSubmit } from '../dom.js';

/** A seed that is the id of its world with default settings. */
const BARE_SEED = /^(?!(null|undefined)$)[\w-]{1,64}$/i;
const ROLLED_SEEDS = 1_000_000;

export class WorldForm {
  #form = formById('settings-form');
  #fields = /** @type {HTMLInputElement[]} */ ([...this.#form.querySelectorAll('[name]')]);
  #defaults = this.#read();
  /** Those of the world on show. */
  settings = this.#defaults;
  #seed = '';

  constructor() {
    onSubmit('seed-form', () => this.#go(inputById('seed').value.trim()));
    onSubmit('settings-form', () => this.#apply());
    byId('roll').onclick = () => this.#go(String(Math.floor(Math.random() * ROLLED_SEEDS)));
    byId('settings-reset').onclick = () => {
      this.#write(this.#defaults);
      return this.#apply();
    };
    this.#form.oninput = () => this.#showSliderValues();
    this.#showSliderValues();
  }

  /** @param {World} world */
  show({ seed, settings }) {
    inputById('seed').value = seed;
    this.#seed = seed;
    this.settings = settings;
    this.#write(settings);
  }

  /**
   * Creates the world only if a bare seed cannot name it, since creating is rationed.
   *
   * @param {string} seed @param {Settings} settings @returns {Promise<string>}
   */
  async idOf(seed, settings) {
    const usual = Object.entries(this.#defaults).every(([name, value]) => settings[name] === value);
    return usual && BARE_SEED.test(seed) ? seed : (await json('worlds', { body: { seed, ...settings } })).id;
  }

  /** The same seed at the same size keeps the view, so that a setting's effect can be seen in place. */
  #apply() {
    const seed = inputById('seed').value.trim() || this.#seed;
    const samePlace = seed === this.#seed && this.#read().size === this.settings.size;
    return this.#go(seed, samePlace ? { at: address.read('at'), zoom: address.read('zoom') } : {});
  }

  /** @param {string} seed @param {address.State} [view] home if left out */
  async #go(seed, view) {
    address.visit({ world: await this.idOf(seed, this.#read()), ...view, style: address.read('style') });
  }

  /** @returns {Settings} */
  #read() {
    const valueOf = (/** @type {HTMLInputElement} */ field) =>
      field.type === 'checkbox' ? field.checked : Number(field.value);
    return /** @type {Settings} */ (Object.fromEntries(this.#fields.map((field) => [field.name, valueOf(field)])));
  }

  /** @param {Settings} settings */
  #write(settings) {
    for (const field of this.#fields) {
      if (field.type === 'checkbox') field.checked = Boolean(settings[field.name]);
      else field.value = String(settings[field.name]);
    }
    this.#showSliderValues();
  }

  #showSliderValues() {
    for (const output of this.#form.querySelectorAll('output')) {
      output.value = /** @type {HTMLInputElement} */ (output.previousElementSibling).value;
    }
  }
}
