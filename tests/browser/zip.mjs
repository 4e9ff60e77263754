// ZIP archives, which XLSX and DOCX files are.

import { constants, crc32, deflateRawSync, inflateRawSync } from "node:zlib";

const words = (...values) => Buffer.from(new Uint32Array(values).buffer);

function deflated(text) {
  const data = Buffer.from(text);
  return { packed: deflateRawSync(data), size: data.length, checksum: crc32(data) };
}

/** A part for `zip` that unpacks to three gigabytes of spaces, while it claims to have `size`. */
export function bomb(size = 3e9) {
  const megabyte = deflateRawSync(Buffer.alloc(1e6, " "), { finishFlush: constants.Z_FULL_FLUSH });
  const packed = Buffer.concat([...Array(3000).fill(megabyte), deflateRawSync("")]);
  return { packed, size, checksum: 0 };
}

/** An archive, from its parts by path. */
export function zip(parts) {
  const [locals, centrals] = [[], []];
  let offset = 0;
  for (const [path, part] of Object.entries(parts)) {
    const name = Buffer.from(path);
    const { packed, size, checksum } = typeof part === "string" ? deflated(part) : part;
    const version = Buffer.from([20, 0]);
    const entry = [version, words(0x80000, 0x210000, checksum, packed.length, size, name.length)];
    locals.push(Buffer.concat([words(0x04034b50), ...entry, name, packed]));
    centrals.push(words(0x02014b50), version, ...entry, Buffer.alloc(10), words(offset), name);
    offset += locals.at(-1).length;
  }
  const central = Buffer.concat(centrals);
  const end = words(0x06054b50, 0, 0x10001 * locals.length, central.length, offset);
  return Buffer.concat([...locals, central, end, Buffer.alloc(2)]);
}

/** The files of a deflated ZIP archive, such as an XLSX, as text by path. */
export function unzip(bytes) {
  const files = {};
  let at = bytes.readUInt32LE(bytes.length - 6);
  while (bytes.readUInt32LE(at) === 0x02014b50) {
    const [nameLength, extra, comment] = [28, 30, 32].map((field) =>
      bytes.readUInt16LE(at + field),
    );
    const local = bytes.readUInt32LE(at + 42);
    const start = local + 30 + bytes.readUInt16LE(local + 26) + bytes.readUInt16LE(local + 28);
    const data = bytes.subarray(start, start + bytes.readUInt32LE(at + 20));
    files[bytes.toString("utf8", at + 46, at + 46 + nameLength)] = String(inflateRawSync(data));
    at += 46 + nameLength + extra + comment;
  }
  return files;
}
