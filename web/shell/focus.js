// A control that vanishes once used, such as "Appliquer", must not send the keyboard back to the top of the page.

/** Run `draw`. If that removes the focused element, the nearest part of the page that remains takes the focus. */
export function keepingFocus(/** @type {() => unknown} */ draw) {
  const focused = document.activeElement;
  /** @type {HTMLElement[]} */
  const around = [];
  for (let part = focused?.parentElement; part; part = part.parentElement) {
    if (part.matches("section, main")) around.push(part);
  }
  draw();
  if (!focused || focused.isConnected || document.activeElement !== document.body) return;
  const remaining = around.find((part) => part.isConnected);
  remaining?.setAttribute("tabindex", "-1");
  remaining?.focus({ preventScroll: true });
}
