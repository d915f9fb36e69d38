// The form rendered at build time can be edited before any script has run. Those edits are replayed on the live one.

/** @typedef {HTMLInputElement | HTMLSelectElement} Input */

/**
 * @param {HTMLElement} root
 * @param {() => void} takeOver replaces the markup with the live page
 */
export function keepEarlyEdits(root, takeOver) {
  const inputs = () => /** @type {Input[]} */ ([...root.querySelectorAll("input[name], select[name]")]);
  const folds = () => [...root.querySelectorAll("details")];
  const edited = inputs().filter(isEdited);
  const focused = inputs().find((input) => input === document.activeElement);
  const opened = folds().map((fold) => fold.open);
  takeOver();

  const twin = (/** @type {Input} */ old) =>
    inputs().find((input) => input.name === old.name && (!isTicked(old) || input.value === old.value));
  folds().forEach((fold, index) => {
    fold.open ||= opened[index] ?? false;
  });
  if (focused) twin(focused)?.focus({ preventScroll: true });
  for (const old of edited) {
    const input = twin(old);
    if (!input) continue;
    Object.assign(input, isTicked(old) ? { checked: old.checked } : { value: old.value });
    for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
  }
}

/** @returns {input is HTMLInputElement} */
function isTicked(/** @type {Input} */ input) {
  return input.type === "checkbox" || input.type === "radio";
}

function isEdited(/** @type {Input} */ input) {
  if (input instanceof HTMLSelectElement) return !input.selectedOptions[0]?.defaultSelected;
  if (input.type === "radio") return input.checked && !input.defaultChecked;
  return input.type === "checkbox" ? input.checked !== input.defaultChecked : input.value !== input.defaultValue;
}
