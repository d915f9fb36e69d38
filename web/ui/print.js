// Printing one thing rather than the screen.
import { render } from "lit-html";

/** Print a template alone. Phones lay the paper out after `print` returns, so it stays until the page is used again. */
export function printAlone(/** @type {unknown} */ template) {
  document.querySelector(".paper")?.remove();
  const paper = Object.assign(document.createElement("div"), { className: "paper" });
  render(template, paper);
  document.body.append(paper);
  window.print();
  for (const type of ["pointerdown", "keydown"]) window.addEventListener(type, () => paper.remove(), { once: true });
}
