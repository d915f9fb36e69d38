// Downloading the runtime's archives. They come gzipped, and gzip's checksum reveals a truncated or altered file.
import { damaged, Failure, request, summary } from "./faults.js";

/** @typedef {import("./types.js").Asset} Asset */
/** @typedef {(bytes: number) => void} Counter told of each piece that arrives, in bytes of the asset's size */

const GZIP_FIRST_BYTE = 0x1f;

/**
 * The inflated content of a file. Like `compile`, it fails with a Failure.
 * @param {Asset} asset
 * @param {RequestCache} cache
 * @param {Counter} count
 */
export function download(asset, cache, count) {
  return receive(asset, cache, count, async (stream) => new Uint8Array(await new Response(stream).arrayBuffer()));
}

/**
 * A WebAssembly module, compiled as it arrives. Its type is set here, so the server's opinion of it does not matter.
 * @param {Asset} asset
 * @param {RequestCache} cache
 * @param {Counter} count
 */
export function compile(asset, cache, count) {
  const headers = { "Content-Type": "application/wasm" };
  return receive(asset, cache, count, (stream) => WebAssembly.compileStreaming(new Response(stream, { headers })));
}

/**
 * @template T
 * @param {Asset} asset
 * @param {RequestCache} cache
 * @param {Counter} count
 * @param {(stream: ReadableStream) => Promise<T>} consume
 * @returns {Promise<T>}
 */
async function receive(asset, cache, count, consume) {
  const response = await request(asset, cache);
  try {
    const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (response.body).getReader();
    let piece = await reader.read();
    // Some servers declare .gz files as `Content-Encoding: gzip`, and the browser has then inflated them already.
    const inflated = response.headers.has("Content-Encoding") && piece.value?.[0] !== GZIP_FIRST_BYTE;
    let uncounted = asset.size;
    const counted = new ReadableStream({
      async pull(controller) {
        if (piece.done) return controller.close();
        const bytes = Math.min(piece.value.length, uncounted);
        uncounted -= bytes;
        count(bytes);
        controller.enqueue(piece.value);
        piece = await reader.read();
      },
    });
    const content = await consume(inflated ? counted : counted.pipeThrough(new DecompressionStream("gzip")));
    if (uncounted === 0) return content;
  } catch (error) {
    // A sound file that does not compile needs a newer browser. To know that it is sound, read it to its checksum.
    if (error instanceof WebAssembly.CompileError) {
      await download(asset, "reload", () => count(0));
      throw new Failure({ code: "browser", detail: summary(error) });
    }
  }
  // Browsers word a broken connection and a bad checksum alike: either way, the file did not arrive whole.
  throw new Failure(damaged(asset));
}
