/** Keeps a calculator's link ready: in the address bar, behind the chain icon by its title, and for copying. */

import { packedFragment, plainFragment } from "./address.js";

/** @import { Calculator } from "../types.js" */

/** Browsers refuse to rewrite the address at the rate of a drag. */
const DELAY_MS = 200;

export class AddressBar {
  #timer = 0;
  #written = "";
  #plain = "";
  #packed = "";

  /** @param {Calculator} calc */
  constructor(calc) {
    this.calc = calc;
    this.icon = calc.root.closest("article")?.querySelector("a.rp-permalink");
  }

  /**
   * By way of the permalink, which outlives a move to another topic. It never waits for the shorter form,
   * because WebKit refuses the clipboard to a page that has waited.
   */
  link() {
    return this.calc.addressOf(this.calc.sheet.url) + this.#fragment();
  }

  #fragment() {
    const { run, edition, state, valid, attempt } = this.calc;
    const plain = plainFragment(run, edition, { ...state, given: valid ?? state.given }, attempt.run ?? { dice: [], choices: [] });
    if (plain !== this.#plain) {
      this.#plain = this.#packed = plain;
      packedFragment(plain).then((packed) => {
        if (plain !== this.#plain) return;
        this.#packed = packed;
        this.pointIcon();
      });
    }
    return this.#packed;
  }

  pointIcon() {
    this.icon?.setAttribute("href", this.link());
  }

  /** Leaves the address as it is until the next change. */
  hold() {
    clearTimeout(this.#timer);
  }

  /** An address holds one calculator, so the page's entry in the browser's history keeps them all for a reload. */
  update() {
    const { hash } = location;
    this.pointIcon();
    this.hold();
    this.#timer = setTimeout(() => {
      const fragment = this.#fragment();
      const calculators = { ...history.state?.calculators, [this.calc.run]: fragment };
      // The reader may have gone on to another part of the page meanwhile.
      const stayed = [hash, this.#written].includes(location.hash);
      history.replaceState({ ...history.state, calculators }, "", stayed ? (this.#written = fragment) : null);
    }, DELAY_MS);
  }
}
