"""Races the linear SVM's training against scikit-learn's, then measures it and `classify` at scale."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from generate import generate
from peers import read
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

ROUNDS = 3
RECIPE = Path(__file__).parent / "recipes" / "svm.toml"


def measure(*command: str | Path) -> tuple[float, float, float]:
    """A command's seconds, its peak memory in MB, and the cores that it kept busy."""
    # A child starts with its parent's peak, so the parent is a new, small process.
    report = "from resource import *; u = getrusage(RUSAGE_CHILDREN); print(u.ru_maxrss, u.ru_utime + u.ru_stime)"
    script = f"import subprocess, sys; subprocess.run(sys.argv[1:], check=True, stdout=-3, stderr=-3); {report}"
    start = time.perf_counter()
    peak, busy = map(float, subprocess.check_output([sys.executable, "-Sc", script, *command]).split())
    seconds = time.perf_counter() - start
    return seconds, peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024), busy / seconds


def race(crivo: str, corpus: Path, work: Path) -> None:
    train, dev = corpus / "train.tsv", corpus / "dev.tsv"
    rows = read(train)
    ours, whole, theirs = [], [], []
    for _ in range(ROUNDS):
        command = [crivo, "compare", train, "--test", dev, "--recipe", RECIPE, "--format", "json"]
        result = json.loads(subprocess.check_output(command))["results"][0]
        ours.append(result["train_seconds"])
        whole.append(measure(crivo, "train", train, "--recipe", RECIPE, "--out", work / "m.crivo")[0])
        vectorizer = TfidfVectorizer(
            strip_accents="unicode", token_pattern="[a-z]{2,}", ngram_range=(1, 2), min_df=2, max_df=0.75, sublinear_tf=True
        )
        start = time.perf_counter()
        peer = make_pipeline(vectorizer, LinearSVC()).fit(*rows)
        theirs.append(time.perf_counter() - start)

    print(f"Vectorizing and training on train.tsv, with {os.cpu_count()} cores")
    print(f"  scikit-learn {median(theirs):.2f} s, {len(vectorizer.vocabulary_)} terms, {peer.score(*read(dev)):.2%} right")
    print(f"  Crivo {median(ours):.2f} s, {result['terms']} terms, {result['accuracy']:.2%} right, {median(theirs) / median(ours):.1f}x")
    print(f"  all of `crivo train`, which also reads, calibrates and writes: {median(whole):.2f} s, {median(theirs) / median(whole):.1f}x")


def scale(crivo: str, work: Path) -> None:
    def generated(rows: int) -> Path:
        path = work / f"generated-{rows}.tsv"
        if not path.exists():
            generate(rows, path)
        return path

    runs = [measure(crivo, "train", generated(rows), "--out", work / "m.crivo") for rows in (75_000, 750_000)]
    for rows, (seconds, peak, _) in zip(("75,000", "750,000"), runs):
        print(f"`crivo train` on {rows} rows: {seconds:.1f} s ({seconds / runs[0][0]:.1f}x), {peak:,.0f} MB")
    for rows in 100_000, 1_000_000:
        for format in "jsonl", "csv":
            seconds, peak, cores = measure(crivo, "classify", generated(rows), "--format", format)
            print(f"`crivo classify` on {rows:,} rows to {format}: {seconds:.1f} s, {peak:.0f} MB, {cores:.1f} cores")


if __name__ == "__main__":
    race(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
    scale(sys.argv[1], Path(sys.argv[3]))
