/** Redraws without moving the control that the reader last used, whatever grows or shrinks above it. */

export class Steady {
  /** @type {HTMLElement | null} */
  #used = null;

  /** @param {HTMLElement} root */
  constructor(root) {
    for (const type of ["pointerdown", "keydown"]) {
      document.addEventListener(type, ({ target }) => this.#use(root, target), { capture: true, passive: true });
    }
  }

  /** A board's pieces are meant to move, so the board stands for them. @param {HTMLElement} root @param {EventTarget | null} target */
  #use(root, target) {
    const control = target instanceof Element && target.closest("button, input, select, summary, label, .calc-stage");
    this.#used = control instanceof HTMLElement && root.contains(control) ? control : null;
  }

  /** If the control in use is drawn away, the keyboard carries on from the panel that held it. @param {HTMLElement} root @param {() => void} redraw */
  through(root, redraw) {
    const focused = document.activeElement;
    const panel = root.contains(focused) && focused?.parentElement?.closest("[tabindex='-1']");
    const before = this.#used?.getBoundingClientRect();
    redraw();
    if (panel instanceof HTMLElement && !focused?.isConnected) panel.focus({ preventScroll: true });
    if (!before || !this.#used?.isConnected || before.bottom <= 0 || before.top >= innerHeight) return;
    const top = this.#used.getBoundingClientRect().top - before.top;
    if (Math.abs(top) >= 1) scrollBy({ top, behavior: "instant" });
  }
}
