/** A short name for some texts: 64 bits, as two runs of FNV-1a with different primes. */
export function hash(texts: Iterable<string>): string {
  let [low, high] = [0x811c9dc5, 0x811c9dc5];
  for (const text of texts) {
    for (let at = 0; at <= text.length; at++) {
      const unit = at < text.length ? text.charCodeAt(at) : -1;
      low = Math.imul(low ^ unit, 0x01000193);
      high = Math.imul(high ^ unit, 0x5bd1e995);
    }
  }
  return `${(low >>> 0).toString(36)}-${(high >>> 0).toString(36)}`;
}
