"""Trains the peers into a work folder, unless they are there, and writes the texts of the race."""

import csv
import gzip
import json
import pickle
import random
import re
import sys
import unicodedata
from pathlib import Path

import fasttext
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

RACE_TEXTS = 40_000


def read(path: Path, label: str = "area") -> tuple[list[str], list[str]]:
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    return [row["text"] for row in rows], [row[label] for row in rows]


def plain(text: str) -> str:
    """Lower-case, unaccented letters, as contestants.mjs prepares them for fastText."""
    unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.lower()))
    return re.sub("[^a-z]+", " ", unaccented)


def train_scikit_learn(texts: list[str], areas: list[str], out: Path) -> None:
    vectorizer = TfidfVectorizer(
        strip_accents="unicode", max_df=0.75, min_df=2, sublinear_tf=True, ngram_range=(1, 2)
    )
    pipeline = make_pipeline(vectorizer, LinearSVC()).fit(texts, areas)
    out.write_bytes(pickle.dumps(pipeline))


def train_fasttext(texts: list[str], niches: list[str], out: Path) -> None:
    """The peer's fastest setting in wasm: no character n-grams."""
    lines = out.with_suffix(".txt")
    labels = ("".join(f"__label__{niche} " for niche in cell.split()) for cell in niches)
    lines.write_text("".join(f"{label}{plain(text)}\n" for text, label in zip(texts, labels)))
    model = fasttext.train_supervised(
        str(lines), dim=64, epoch=25, wordNgrams=2, loss="ova", bucket=500_000, lr=0.5, verbose=0
    )
    model.quantize(str(lines), cutoff=20_000, qnorm=True, retrain=True, verbose=0)
    model.save_model(str(out))


def main(corpus: Path, work: Path) -> None:
    peers = (train_scikit_learn, "area", "scikit-learn.pickle"), (train_fasttext, "niches", "niches.ftz")
    for train, label, name in peers:
        if not (work / name).exists():
            train(*read(corpus / "train.tsv", label), work / name)

    texts, areas = read(corpus / "dev.tsv")
    with gzip.open(corpus / "unlabelled.txt.gz", "rt", encoding="utf-8") as file:
        distinct = list(dict.fromkeys(line.strip() for line in file))
    race = distinct[:: len(distinct) // RACE_TEXTS][:RACE_TEXTS]
    random.Random(1).shuffle(race)
    (work / "texts.json").write_text(json.dumps({"race": race, "dev": texts, "areas": areas}))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
