// A double tap is one action. Its second half would hit the same button, or whatever has just been drawn in its place.

/** Between the two taps of a double tap, at most. Playing quickly on purpose is slower. */
const DOUBLE_MS = 400;
const FINGER_PX = 24;
const MOUSE_PX = 4;

/** A button that is meant to be tapped again and again, such as + or −, has `data-repeats`. */
export function ignoreDoubleTaps() {
  /** @type {{button: Element, event: MouseEvent} | undefined} */
  let last;
  const onClick = (/** @type {MouseEvent} */ event) => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    // A click from the keyboard has no count, and no place.
    if (!event.detail || !button) return;
    const reach = /** @type {PointerEvent} */ (event).pointerType === "mouse" ? MOUSE_PX : FINGER_PX;
    const near = last && Math.hypot(event.screenX - last.event.screenX, event.screenY - last.event.screenY) < reach;
    if (last && event.timeStamp - last.event.timeStamp < DOUBLE_MS && (near || button === last.button)) {
      event.preventDefault();
      event.stopPropagation();
    } else last = button.hasAttribute("data-repeats") ? undefined : { button, event };
  };
  document.addEventListener("click", onClick, { capture: true });
}
