// Seeded property tests. FUZZ_SECONDS runs each for that long, and FUZZ_SEED picks other cases.

const SECONDS = Number(process.env.FUZZ_SECONDS ?? 0);
const FIRST_SEED = Number(process.env.FUZZ_SEED ?? 1);
const QUICK_CASES = 2000;

/** Random choices that depend on the seed alone. */
function generator(seed) {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  const below = (limit) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((state >>> 0) / 2 ** 32) * limit);
  };
  return {
    below,
    pick: (items) => items[below(items.length)],
    some: (most, make) => Array.from({ length: below(most + 1) }, make),
  };
}

/** Checks `property` with one generator after another. A failure names its seed. */
export async function forAll(t, property) {
  const deadline = Date.now() + SECONDS * 1000;
  let cases = 0;
  for (; cases < QUICK_CASES || Date.now() < deadline; cases++) {
    try {
      await property(generator(FIRST_SEED + cases));
    } catch (cause) {
      throw new Error(`fails with FUZZ_SEED=${FIRST_SEED + cases}`, { cause });
    }
  }
  t.diagnostic(`${cases} cases`);
}
