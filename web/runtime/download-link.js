// The links to the single file. A browser says little or nothing when their download fails, so this asks the server too.
import { explain } from "./causes.js";
import { config } from "./config.js";
import { onStatus } from "./engine.js";
import { request } from "./faults.js";

/** @param {() => "fr" | "en"} getLang */
export function watchDownloadLinks(getLang) {
  const notice = Object.assign(document.createElement("p"), { className: "notice error", role: "alert" });
  /** @type {import("./causes.js").Words | undefined} */
  let cause;
  const write = () => notice.replaceChildren(cause?.[getLang()] ?? "");
  onStatus(write);
  window.addEventListener("online", () => notice.remove());

  document.addEventListener("click", async (event) => {
    const link = /** @type {Element} */ (event.target).closest?.("a[download]");
    if (!(link instanceof HTMLAnchorElement) || link.href !== config.downloadUrl) return;
    try {
      const response = await request({ url: link.href, size: 0 }, "no-store");
      response.body?.cancel();
      notice.remove();
    } catch (error) {
      cause = explain(/** @type {import("./faults.js").Failure} */ (error).fault);
      write();
      // Above the link: below it may be off screen, or behind a phone's tabs.
      link.closest("p")?.before(notice);
      notice.scrollIntoView({ block: "nearest" });
    }
  });
}
