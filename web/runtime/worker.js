// The worker in which Python runs. Its first message starts it; each later one is a request, sent after the last reply.
import { Failure, summary } from "./faults.js";
import { startPython } from "./python.js";

/** @type {(message: import("./types.js").Message) => void} */
const send = (message) => self.postMessage(message);

self.onmessage = async ({ data }) => {
  send({ type: "progress", progress: 0 });
  try {
    const python = await startPython(data, (progress) => send({ type: "progress", progress }));
    self.onmessage = (event) => answer(python, event.data);
    send({ type: "ready" });
  } catch (error) {
    send({ type: "dead", fault: error instanceof Failure ? error.fault : { code: "crashed", detail: summary(error) } });
  }
};

/**
 * @param {import("./python.js").Python} python
 * @param {string} request
 */
async function answer(python, request) {
  try {
    send({ type: "reply", text: await python.handle(request), memory: python.memory() });
  } catch (error) {
    if (error instanceof Failure) return send({ type: "unanswered", fault: error.fault });
    console.error(error);
    // Python survives its own exceptions. Anything else, such as a stack overflow, leaves it in an unknown state.
    const survived = error instanceof Error && error.name === "PythonError" && !summary(error).includes("MemoryError");
    if (survived) send({ type: "unanswered", fault: { code: "internal", detail: summary(error) } });
    else send({ type: "dead", fault: { code: "crashed", detail: summary(error) } });
  }
}
