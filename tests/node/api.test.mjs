// One suite for both classifiers: whatever holds on the calling thread holds in a worker.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { CrivoError, load, loadWorker, MAX_TEXT_LENGTH } from "crivo";
import { NOTICES } from "../support/notices.mjs";
import { shippedModel } from "../support/paths.mjs";

const TYRES = { niche: "pneus", name: "Pneus", area: "autopecas" };
const failsWith = (code, message = /./) => ({ constructor: CrivoError, code, message });

for (const open of [load, loadWorker]) {
  describe(open.name, () => {
    let classifier;
    before(async () => {
      classifier = await open();
    });
    after(() => classifier.dispose());
    const classify = async (...args) => classifier.classify(...args);
    const classifyMany = async (...args) => classifier.classifyMany(...args);

    test("a result is a plain object of the documented shape", async () => {
      const text = NOTICES.autopecas;
      const result = await classify(text);
      assert.deepEqual(JSON.parse(JSON.stringify(result)), result);
      const { confidence, ranking, niches, ...rest } = result;
      assert.deepEqual(rest, {
        area: "autopecas",
        name: "Peças, pneus e manutenção de veículos",
        group: "VEICULO",
        review: false,
        notice: true,
        also: [],
        objeto: { text, start: 0, end: text.length },
      });
      const [{ probability, ...niche }] = niches;
      assert.deepEqual([niches.length, niche], [1, TYRES]);
      assert.ok(probability > 0.5 && probability <= 1);
      assert.equal(ranking.length, 3);
      assert.deepEqual(ranking[0], { area: rest.area, name: rest.name, probability: confidence });
    });

    test("it lists its areas", () => {
      assert.equal(classifier.areas.length, 56);
      assert.deepEqual(
        classifier.areas.find(({ area }) => area === "veiculos"),
        { area: "veiculos", name: "Veículos", group: "VEICULO", sector: "Frota e transporte" },
      );
    });

    test("it lists its niches, and finds them from everyday words", async () => {
      assert.equal(classifier.niches.length, 278);
      assert.deepEqual(
        classifier.niches.find(({ niche }) => niche === "pneus"),
        TYRES,
      );
      const [best] = await classifier.findNiches("vendo pneu de caminhão");
      assert.equal(best.niche, "pneus");
      assert.deepEqual(await classifier.findNiches(""), []);
      await assert.rejects(async () => classifier.findNiches(7), failsWith("invalid-argument"));
    });

    test("each niche has its own evidence", async () => {
      const text = "🚚 Aquisição de pneus e baterias automotivas";
      const { niches } = await classify(text, { explain: true });
      for (const id of ["pneus", "baterias"]) {
        const { evidence } = niches.find(({ niche }) => niche === id);
        const { start, end } = evidence.toSorted((a, b) => b.weight - a.weight)[0];
        assert.ok(text.slice(start, end).includes(id), id);
      }
    });

    test("a text that is no notice is told so", async () => {
      const { notice, review, niches, also } = await classify("teste");
      assert.deepEqual([notice, review, niches, also], [false, true, [], []]);
    });

    test("it describes its model", () => {
      assert.deepEqual(Object.keys(classifier.info), ["algorithm", "checksum", "threshold"]);
      assert.match(classifier.info.checksum, /^[\da-f]{8}$/);
    });

    test("reordering its list of areas changes no answer", async () => {
      classifier.areas.reverse();
      assert.equal((await classify(NOTICES.autopecas)).area, "autopecas");
    });

    test("top sets the length of the ranking, up to every area", async () => {
      assert.equal((await classify(NOTICES.alimentos, { top: 1 })).ranking.length, 1);
      const { ranking } = await classify(NOTICES.alimentos, { top: Infinity });
      const chances = ranking.map((one) => one.probability);
      assert.equal(chances.length, classifier.areas.length);
      assert.ok(chances.every((chance, rank) => rank === 0 || chance <= chances[rank - 1]));
      assert.ok(Math.abs(chances.reduce((sum, chance) => sum + chance) - 1) < 1e-2);
    });

    test("threshold decides review", async () => {
      const text = "Material de limpeza e de expediente";
      const { confidence } = await classify(text);
      assert.equal((await classify(text, { threshold: confidence * 0.99 })).review, false);
      assert.equal((await classify(text, { threshold: 1 })).review, true);
    });

    for (const [name, text] of Object.entries({
      "accents and emoji": "🚚🚚 Aquisição de pneus",
      "decomposed accents": "Licitação: aquisição de pneus".normalize("NFD"),
      "lone surrogates": "\ud83d \udc00\ud800 Aquisição de pneus \udfff",
      NULs: "\0\0 Aquisição de pneus\0",
      "a byte order mark": "\ufeffAquisição de pneus",
    })) {
      test(`offsets index the caller's string past ${name}`, async () => {
        const { area, objeto, evidence } = await classify(text, { explain: true });
        assert.equal(area, "autopecas");
        assert.equal(
          objeto.text.toWellFormed(),
          text.slice(objeto.start, objeto.end).toWellFormed(),
        );
        const heaviest = evidence.toSorted((a, b) => b.weight - a.weight)[0];
        assert.match(text.slice(heaviest.start, heaviest.end), /(^| )pneus$/);
      });
    }

    test("a text with no words gets an answer marked for review", async () => {
      for (const text of ["", " \n", "\0", "???"]) {
        assert.equal((await classify(text)).review, true, JSON.stringify(text));
      }
    });

    test("classifyMany gives one result per text, in order", async () => {
      const texts = Array.from({ length: 400 }, () => Object.values(NOTICES)).flat();
      const results = await classifyMany(texts, { top: 2, explain: true });
      const areas = Array.from({ length: 400 }, () => Object.keys(NOTICES)).flat();
      assert.deepEqual(
        results.map((result) => result.area),
        areas,
      );
      assert.deepEqual(results.at(-1), await classify(texts.at(-1), { top: 2, explain: true }));
      assert.deepEqual(await classifyMany([]), []);
    });

    test("a bad argument is named, and does no harm", async () => {
      await assert.rejects(classify(null), failsWith("invalid-argument", /must be a string/));
      await assert.rejects(classifyMany("pneus"), failsWith("invalid-argument", /array/));
      await assert.rejects(classifyMany(["a", 7]), failsWith("invalid-argument", /index 1/));
      const bad = [{ top: 0 }, { top: 1.5 }, { threshold: 70 }, { threshold: NaN }, { explain: 1 }];
      for (const options of bad) {
        const named = new RegExp(Object.keys(options)[0]);
        await assert.rejects(classify("pneus", options), failsWith("invalid-argument", named));
      }
      assert.equal((await classify(NOTICES.autopecas)).area, "autopecas");
    });

    test("a text at the limit is answered, and one past it refused", async () => {
      const longest = "a".repeat(MAX_TEXT_LENGTH);
      assert.equal((await classify(longest)).review, true);
      await assert.rejects(classify(`${longest}a`), failsWith("text-too-long", /10000000/));
      assert.equal((await classify(NOTICES.autopecas)).area, "autopecas");
    });

    test("100 MB is refused, alone or in a list, and hard texts part no list", async () => {
      const huge = "de pneus, ".repeat(10_000_000);
      await assert.rejects(classify(huge), failsWith("text-too-long"));
      await assert.rejects(classifyMany(["pneus", huge]), failsWith("text-too-long", /index 1/));
      const hard = ["\0\0", "\ud83d", "\ude9a", "\ud800".repeat(1e6), "\u0301\u0323".repeat(5e5)];
      const results = await classifyMany([...hard, NOTICES.autopecas], { explain: true });
      assert.deepEqual(
        results.map(({ review, area }) => review || area),
        [...hard.map(() => true), "autopecas"],
      );
    });

    test("the model may be a path, a URL, bytes or a Blob", async () => {
      const bytes = readFileSync(shippedModel);
      const view = Buffer.concat([Buffer.from("padding"), bytes]).subarray(7);
      const url = pathToFileURL(shippedModel);
      const buffer = new Uint8Array(bytes).buffer;
      for (const model of [shippedModel, url, url.href, view, buffer, new Blob([bytes])]) {
        const other = await open({ model });
        assert.equal(other.info.checksum, classifier.info.checksum);
        await other.dispose();
      }
      assert.equal(buffer.byteLength, bytes.length, "the caller keeps the buffer");
      await assert.rejects(open({ model: 7 }), failsWith("invalid-argument", /model/));
    });

    test("use after dispose is an error, and other classifiers live on", async () => {
      const other = await open();
      await other.dispose();
      await other.dispose();
      await assert.rejects(async () => other.classify("pneus"), failsWith("disposed"));
      await assert.rejects(async () => other.classifyMany([]), failsWith("disposed"));
      assert.equal((await classify(NOTICES.autopecas)).area, "autopecas");
    });
  });
}
