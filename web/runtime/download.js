// Downloading the runtime's archives. They come gzipped, and gzip's checksum reveals a truncated or altered file.
import { damaged, Failure, request } from "./faults.js";

const GZIP_FIRST_BYTE = 0x1f;

/**
 * The inflated content of a file. It fails with a Failure.
 * @param {import("./types.js").Asset} asset
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} onBytes told of each piece, in bytes of `asset.size`
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function download(asset, cache, onBytes) {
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
        onBytes(bytes);
        controller.enqueue(piece.value);
        piece = await reader.read();
      },
    });
    const stream = inflated ? counted : counted.pipeThrough(new DecompressionStream("gzip"));
    const content = new Uint8Array(await new Response(stream).arrayBuffer());
    if (uncounted === 0) return content;
  } catch {
    // Browsers word a broken connection and a bad checksum alike: either way, the file did not arrive whole.
  }
  throw new Failure(damaged(asset));
}
