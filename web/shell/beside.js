// Messages that belong to no field. Each is put beside the control last used, since the top of the page may be far off.
import { html, nothing, render } from "lit-html";
import { ref } from "lit-html/directives/ref.js";

const BLOCKS = "li, .dice, .fields, .actions:not(.actions *), form, section";

/** The blocks around the control last used, the nearest first. Null until the page is used. @type {Element[] | null} */
let around = null;

export function causedBy(/** @type {EventTarget | null} */ control) {
  around = [];
  for (let part = control instanceof Element ? control : null; part; part = part.parentElement) {
    if (part.matches(BLOCKS)) around.push(part);
  }
}

export function watchCauses() {
  for (const type of ["click", "change"]) document.addEventListener(type, ({ target }) => causedBy(target), true);
}

/** A message's place in a template, where it stays if it has no cause on screen. It moves at each new `occasion`. */
export function movingNotice() {
  /** @type {HTMLElement | undefined} */
  let box;
  /** @type {unknown} */
  let placedFor;
  const place = (/** @type {Element} */ home, /** @type {unknown} */ content, /** @type {unknown} */ occasion) => {
    if (content === nothing) return box?.remove();
    box ??= Object.assign(document.createElement("div"), { className: "beside" });
    render(content, box);
    if (box.getClientRects().length && occasion === placedFor) return;
    placedFor = occasion;
    const block = occasion ? around?.find((part) => part.getClientRects().length) : null;
    (block ?? home).append(box);
    // Someone who is only reading the wiki's article must not be pulled down to the frame.
    if (around && occasion) box.scrollIntoView({ block: "nearest" });
  };
  return (/** @type {unknown} */ content, /** @type {unknown} */ occasion) =>
    html`<div ${ref((home) => home && queueMicrotask(() => place(home, content, occasion)))}></div>`;
}
