// The whole page is one template. Whoever changes some state calls `redraw`; lit touches only what differs.

let draw = () => {};
let pending = false;

export function drawWith(/** @type {() => void} */ drawer) {
  draw = drawer;
}

/** Draw once, after the current task's other changes. */
export function redraw() {
  if (pending) return;
  pending = true;
  queueMicrotask(() => {
    pending = false;
    draw();
  });
}
