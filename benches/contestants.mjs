// One turn of the wasm race. It runs unchanged in Node and in a browser, in a fresh realm each time.

/** Each takes its module and its bytes, and resolves to `{ one, many }`, which give result objects. */
const CONTESTANTS = {
  async crivo({ load }, wasm, model) {
    const classifier = await load({ wasm, model });
    return {
      one: (text) => classifier.classify(text),
      many: (texts) => classifier.classifyMany(texts),
    };
  },

  async fastText({ default: instantiate }, wasmBinary, model) {
    const core = await instantiate({ wasmBinary });
    core.FS.writeFile("model.ftz", model);
    const fastText = new core.FastText();
    fastText.loadModel("model.ftz");
    const one = (text) => {
      const unaccented = text
        .toLowerCase()
        .normalize("NFD")
        .replace(/[\u0300-\u036f]/g, "");
      const found = fastText.predict(unaccented.replace(/[^a-z]+/g, " "), 4, 0);
      const niches = [];
      for (let place = 0, count = found.size(); place < count; place++) {
        const [probability, label] = found.get(place);
        niches.push({ niche: label.slice("__label__".length), probability });
      }
      found.delete();
      return { niches };
    };
    return { one, many: (texts) => texts.map(one) };
  },
};

/** `read` gives the bytes at a URL. All reading and importing is done before any clock starts. */
export async function turn({ name, method, urls }, read) {
  const [module, wasm, model, json] = await Promise.all([
    import(urls.module),
    read(urls.wasm),
    read(urls.model),
    read(urls.texts),
  ]);
  const { race, dev } = JSON.parse(new TextDecoder().decode(json));

  const start = performance.now();
  const { one, many } = await CONTESTANTS[name](module, wasm, model);
  one(dev[0]);
  const ready = performance.now();
  const rate = (texts) => {
    const from = performance.now();
    const results = method === "many" ? many(texts) : texts.map(one);
    return results.length / ((performance.now() - from) / 1000);
  };
  const half = race.length / 2;
  const [cold, warm] = [rate(race.slice(0, half)), rate(race.slice(half))];
  return { firstAnswer: ready - start, cold, warm };
}
