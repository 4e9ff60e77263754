import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { crc32 } from "node:zlib";
import { CrivoError, load, loadWorker } from "crivo";
import { train } from "../support/crivo.mjs";
import { NOTICES } from "../support/notices.mjs";
import { root, shippedModel } from "../support/paths.mjs";
import { serve } from "../support/server.mjs";

// The header: 8 bytes of magic, then the version, the payload's length and its CRC-32.
const [VERSION, LENGTH, CHECKSUM, PAYLOAD] = [8, 12, 16, 20];
const bundle = readFileSync(shippedModel);
const wasm = readFileSync(join(root, "dist/package/engine.wasm"));

function edited(edit) {
  const copy = Buffer.from(bundle);
  edit(copy);
  return copy;
}

const host = await serve(root, {
  routes: {
    "/page": "\n<!DOCTYPE html><title>Not here</title>",
    "/text": "objeto;area\npneus;autopecas\n",
    "/down": (_, response) => response.writeHead(503).end(),
    "/dropped": (request) => request.socket.destroy(),
    "/interrupted": (_, response) => {
      response.writeHead(200, { "content-length": bundle.length });
      response.write(bundle.subarray(0, 1000), () => response.destroy());
    },
    "/cut": bundle.subarray(0, bundle.length >> 1),
    "/cut-header": bundle.subarray(0, LENGTH),
    "/overlong": edited((copy) => copy.writeUInt32LE(0xfffffff0, LENGTH)),
    "/flipped": edited((copy) => copy.writeUInt8(copy[5000] ^ 1, 5000)),
    "/nonsense": edited((copy) => {
      copy.fill(0xfc, PAYLOAD);
      copy.writeUInt32LE(crc32(copy.subarray(PAYLOAD)), CHECKSUM);
    }),
    "/newer": edited((copy) => copy.writeUInt32LE(copy.readUInt32LE(VERSION) + 1, VERSION)),
    "/cut.wasm": wasm.subarray(0, wasm.length >> 1),
    "/other.wasm": Buffer.from("\0asm\x01\0\0\0"),
  },
});
after(() => host.close());

// The wasm cases come first, to show that a failed start spoils no later one.
const FAILURES = [
  ["wasm", "missing", "not-found", /404/],
  ["wasm", "page", "wasm-html", /HTML/],
  ["wasm", "cut.wasm", "wasm-invalid", /not this version's engine/],
  ["wasm", "other.wasm", "wasm-invalid", /not this version's engine/],
  ["model", "missing", "not-found", /404/],
  ["model", "down", "download-failed", /503/],
  ["model", "dropped", "download-failed", /request failed/],
  ["model", "interrupted", "download-failed", /reading stopped/],
  ["model", "page", "bundle-html", /HTML|web page/],
  ["model", "text", "bundle-foreign", /not a/],
  ["model", "cut", "bundle-truncated", /cut|truncated/],
  ["model", "cut-header", "bundle-truncated", /cut|truncated/],
  ["model", "overlong", "bundle-corrupt", /corrupt|damaged/],
  ["model", "flipped", "bundle-corrupt", /corrupt|damaged/],
  ["model", "nonsense", "bundle-corrupt", /corrupt|damaged/],
  ["model", "newer", "bundle-newer", /newer/],
];

for (const open of [load, loadWorker]) {
  describe(open.name, () => {
    for (const [role, path, code, cause] of FAILURES) {
      test(`a ${role} from /${path} fails with ${code}, its cause and its URL`, async () => {
        const url = host.url + path;
        await assert.rejects(open({ [role]: url }), (error) => {
          assert.ok(error instanceof CrivoError);
          assert.deepEqual([error.name, error.code, error.url], ["CrivoError", code, url]);
          assert.ok(error.message.includes(url), error.message);
          assert.match(error.message.replace(url, ""), cause);
          return true;
        });
      });
    }

    test("a missing file is named, and bad bytes have no URL", async () => {
      const path = join(root, "missing.crivo");
      await assert.rejects(open({ model: path }), { code: "not-found", url: path });
      await assert.rejects(open({ model: Buffer.from("pneus e câmaras de ar") }), {
        code: "bundle-foreign",
        url: undefined,
      });
    });

    test("a model that only the command runs is refused by name", async () => {
      for (const algorithm of ["kernel-svm", "forest", "c45rules", "cn2"]) {
        const model = train(join(root, "samples/notices.csv"), algorithm);
        const message = new RegExp(`it is a ${algorithm} model`);
        await assert.rejects(open({ model }), { code: "bundle-unsupported", message });
      }
    });

    test("after all those failures it still loads, over HTTP too", async () => {
      const classifier = await open({ model: `${host.url}models/editais.crivo` });
      assert.equal((await classifier.classify(NOTICES.autopecas)).area, "autopecas");
      await classifier.dispose();
    });
  });
}

for (const [role, pages] of Object.entries({ wasm: 1, model: 32 })) {
  test(`no memory for the ${role} is told as that, on either thread`, () => {
    const script = `import { load, loadWorker } from "crivo";
      for (const open of [load, loadWorker]) {
        await open().catch((error) => console.log(error.code, error.message));
      }`;
    const flags = [`--wasm-max-mem-pages=${pages}`, "--input-type=module", "-e", script];
    const output = execFileSync(process.execPath, flags, { cwd: root, encoding: "utf8" });
    const line = `out-of-memory Cannot load the ${role} .*: there is not enough memory\n`;
    assert.match(output, new RegExp(`^(${line}){2}$`));
  });
}
