"""Writes an invented, seeded corpus of any size: `generate.py ROWS FILE.tsv`.

Its words follow Zipf's law with no last word, so the vocabulary keeps growing as real text's does.
"""

import sys
from functools import cache
from pathlib import Path

import numpy as np

CLASSES = 75
SYLLABLES = [start + end for start in "b c d f g l m n p r s t v br ch".split() for end in "a e i o u ar en".split()]
BLOCK = 25_000


@cache
def spell(rank: int, topic: int) -> str:
    number = (rank * (CLASSES + 1) + topic) * 2_654_435_761 % 2**61
    length = 3 + (rank > 30) + number % 2
    return "".join(SYLLABLES[number // 2 // len(SYLLABLES) ** place % len(SYLLABLES)] for place in range(length))


def block(random: np.random.Generator) -> str:
    sizes = 1 / np.arange(5, CLASSES + 5)
    labels = random.choice(CLASSES, BLOCK, p=sizes / sizes.sum())
    lengths = 3 + random.gamma(2, 8, BLOCK).astype(int)
    count = lengths.sum()
    # A word is of the row's class, of a neighbouring class, or of the topic that all rows share.
    own = np.repeat(labels, lengths)
    neighbour = (own + random.integers(1, 4, count)) % CLASSES
    kind = random.random(count)
    topics = np.where(kind < 0.2, own, np.where(kind < 0.27, neighbour, CLASSES))
    ranks = (np.where(topics == CLASSES, 60, 8) * random.pareto(0.95, count)).astype(np.int64)
    words = list(map(spell, ranks.tolist(), topics.tolist()))
    ends = np.cumsum(lengths).tolist()
    rows = zip([0, *ends], ends, labels.tolist())
    return "".join(f"{' '.join(words[start:end])}\tclass-{label}\n" for start, end, label in rows)


def generate(rows: int, path: Path) -> None:
    random = np.random.default_rng(1)
    with path.open("w", encoding="utf-8") as file:
        file.write("text\tlabel\n")
        file.writelines(block(random) for _ in range(rows // BLOCK))


if __name__ == "__main__":
    generate(int(sys.argv[1]), Path(sys.argv[2]))
