// The first worker is launched by guard.js, so that Python starts while the browser draws the form. The engine takes it over.
import { Session } from "./session.js";

/** @typedef {(message: import("./types.js").Message) => void} Listener */

/** The two scripts are bundled apart, and only share the window. */
const shared = /** @type {{escarmoucheHeadStart?: (listener: Listener) => Session}} */ (globalThis);

export function giveHeadStart() {
  /** @type {import("./types.js").Message[]} */
  const heard = [];
  /** @type {Listener} */
  let listener = (message) => heard.push(message);
  const session = new Session(0, (message) => listener(message));
  shared.escarmoucheHeadStart = (taker) => {
    delete shared.escarmoucheHeadStart;
    // Once the taker holds the session.
    queueMicrotask(() => {
      listener = taker;
      for (const message of heard) taker(message);
    });
    return session;
  };
}

/** The session that is under way, if nobody has taken it. The listener hears all that it has said. */
export function takeHeadStart(/** @type {Listener} */ listener) {
  return shared.escarmoucheHeadStart?.(listener);
}
