/** Bounds what pdf.js unpacks with the browser's decompressor, for which it has no setting. */

import { codedError } from "../errors";

/** Bytes that one stream, such as a page's content, may unpack to. */
const MAX_UNPACKED = 100_000_000;
/** The browser unpacks all that it is given at once, and deflate grows up to a thousandfold. */
const STEP = 16_384;

function inSteps(): TransformStream<Uint8Array<ArrayBuffer>, BufferSource> {
  return new TransformStream({
    transform(bytes, output) {
      for (let at = 0; at < bytes.length; at += STEP) output.enqueue(bytes.slice(at, at + STEP));
    },
  });
}

function counting(onExcess: () => void): TransformStream<Uint8Array, Uint8Array> {
  let unpacked = 0;
  return new TransformStream({
    async transform(bytes, output) {
      unpacked += bytes.length;
      // It stalls for good: after an error pdf.js would unpack the stream again by its own means.
      if (unpacked > MAX_UNPACKED) await new Promise(onExcess);
      output.enqueue(bytes);
    },
  });
}

/** Replaces this worker's decompressor. Rejects when a stream passes the limit. */
export function limitInflation(): Promise<never> {
  const Native = DecompressionStream;
  return new Promise((_, reject) => {
    function Limited(format: CompressionFormat): ReadableWritablePair {
      const { writable, readable } = inSteps();
      const counter = counting(() => reject(codedError("pdf-too-heavy")));
      return { writable, readable: readable.pipeThrough(new Native(format)).pipeThrough(counter) };
    }
    Object.assign(globalThis, { DecompressionStream: Limited });
  });
}
