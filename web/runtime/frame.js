// Life inside the wiki's frame, which cannot scroll and takes the height that it is told.

/** How close to the viewport counts as near. Browsers ignore it in a cross-origin frame, which must be in view. */
const NEAR = "600px";
/** The parent listens from its own `load` handler, which in another process may run well after this frame's. */
const REMINDERS_MS = [0, 100, 400, 1500, 5000];

/** Call back once, when this page nears the viewport of the page that frames it. */
export function whenNearViewport(/** @type {() => void} */ callback) {
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      callback();
    },
    { rootMargin: NEAR },
  );
  observer.observe(document.documentElement);
}

/**
 * Keep the frame as tall as `wrapper`, and as whatever sticks out below it, such as an open menu.
 * The document's own height will not do: it never shrinks below the frame's.
 * @param {Element} wrapper
 */
export function watchFrame(wrapper) {
  if (window.parent === window) return;
  let told = 0;
  const tell = () => {
    told = heightOf(wrapper);
    window.parent.postMessage({ nephCalcHeight: told }, "*");
  };
  let pending = false;
  const check = () => {
    if (pending) return;
    pending = true;
    // Not requestAnimationFrame, which stops in a cross-origin frame that is out of view.
    setTimeout(() => {
      pending = false;
      if (heightOf(wrapper) !== told) tell();
    });
  };
  new ResizeObserver(check).observe(wrapper);
  new MutationObserver(check).observe(wrapper, { subtree: true, childList: true, attributes: true });
  for (const type of ["toggle", "focusin", "focusout"]) wrapper.addEventListener(type, check, true);

  const remind = () => {
    for (const delay of REMINDERS_MS) setTimeout(tell, delay);
  };
  if (document.readyState === "complete") remind();
  else window.addEventListener("load", remind);
  whenNearViewport(tell);
}

/** @param {Element} wrapper */
function heightOf(wrapper) {
  const { top, bottom } = wrapper.getBoundingClientRect();
  const margin = Number.parseFloat(getComputedStyle(wrapper).marginBottom);
  // Dialogs and popovers are in the top layer, which `scrollHeight` does not count.
  const floating = [...wrapper.querySelectorAll("dialog[open], [popover]")];
  const bottoms = floating.map((element) => element.getBoundingClientRect().bottom);
  return Math.ceil(window.scrollY + Math.max(bottom + margin, top + wrapper.scrollHeight, ...bottoms));
}
