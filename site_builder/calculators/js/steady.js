/** Redraws without moving the control that the reader last used, whatever grows or shrinks above it. */

export class Steady {
  /** The control, then the panel that stands for it if it is drawn away. @type {Element[]} */
  #used = [];

  /** @param {HTMLElement} root */
  constructor(root) {
    for (const type of ["pointerdown", "keydown"]) {
      document.addEventListener(type, ({ target }) => this.#use(root, target), { capture: true, passive: true });
    }
  }

  /** A board's pieces are meant to move, so the board stands for them. @param {HTMLElement} root @param {EventTarget | null} target */
  #use(root, target) {
    const control = target instanceof Element && target.closest("button, input, select, summary, label, .calc-stage");
    const panel = control && control.closest("[tabindex='-1']");
    this.#used = control && panel && root.contains(control) ? [control, panel] : [];
  }

  /** If the control in use is drawn away, the keyboard carries on from the panel that held it. @param {HTMLElement} root @param {() => void} redraw */
  through(root, redraw) {
    const focused = document.activeElement;
    const panel = root.contains(focused) && focused?.parentElement?.closest("[tabindex='-1']");
    const places = this.#used.map((element) => ({ element, before: element.getBoundingClientRect() }));
    redraw();
    if (panel instanceof HTMLElement && !focused?.isConnected) panel.focus({ preventScroll: true });
    const { element, before } = places.find((each) => each.element.isConnected) ?? {};
    if (!element || !before || before.bottom <= 0 || before.top >= innerHeight) return;
    const top = element.getBoundingClientRect().top - before.top;
    if (Math.abs(top) >= 1) scrollBy({ top, behavior: "instant" });
  }
}
