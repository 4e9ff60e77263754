// ZIP archives, which XLSX and DOCX files are.

import { constants, deflateRawSync } from "node:zlib";
import { strFromU8, strToU8, unzipSync, Zip, ZipDeflate } from "fflate";

/** A part for `zip` that unpacks to three gigabytes of spaces, while it claims to have `size`. */
export function bomb(size = 3e9) {
  const megabyte = deflateRawSync(Buffer.alloc(1e6, " "), { finishFlush: constants.Z_FULL_FLUSH });
  return { packed: Buffer.concat([...Array(3000).fill(megabyte), deflateRawSync("")]), size };
}

/** An archive, from its parts by path. */
export function zip(parts) {
  const chunks = [];
  const archive = new Zip((_, chunk) => chunks.push(chunk));
  for (const [filename, part] of Object.entries(parts)) {
    const { packed, size } = part;
    const entry = packed ? { filename, size, crc: 0, compression: 8 } : new ZipDeflate(filename);
    archive.add(entry);
    if (packed) entry.ondata(null, packed, true);
    else entry.push(typeof part === "string" ? strToU8(part) : part, true);
  }
  archive.end();
  return Buffer.concat(chunks);
}

/** The files of an archive, such as an XLSX, as text by path. */
export function unzip(bytes) {
  const files = Object.entries(unzipSync(bytes));
  return Object.fromEntries(files.map(([path, content]) => [path, strFromU8(content)]));
}
