"""Races Crivo's linear SVM, RBF SVM and forest against scikit-learn's, with the same settings.

Usage: learners.py CRIVO FOLDER [KEEP_TOP], where the folder holds train.tsv and test.tsv.
Fails if Crivo is slower, or more than a point lower in accuracy or weighted F1.
"""

import csv
import json
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from scipy.sparse import csr_matrix
from sklearn.base import BaseEstimator
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import accuracy_score, f1_score
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer
from sklearn.svm import SVC, LinearSVC

RECIPES = Path(__file__).parent / "recipes"
# Each recipe's peer, and its longest n-gram. LinearSVC has only one thread.
PEERS: dict[str, tuple[BaseEstimator, int]] = {
    "svm": (LinearSVC(random_state=1), 2),
    "kernel-svm": (OneVsRestClassifier(SVC(C=10), n_jobs=-1), 1),
    "forest": (RandomForestClassifier(100, n_jobs=-1, random_state=1), 1),
}


class Result(NamedTuple):
    accuracy: float
    f1: float
    train_seconds: float
    test_seconds: float

    def __str__(self) -> str:
        scores = f"accuracy {self.accuracy:.1%}, weighted F1 {self.f1:.1%}"
        return f"{scores}, train {self.train_seconds:.2f} s, test {self.test_seconds:.2f} s"

    def matches(self, peer: "Result") -> bool:
        close = self.accuracy >= peer.accuracy - 0.01 and self.f1 >= peer.f1 - 0.01
        quick = self.train_seconds <= peer.train_seconds and self.test_seconds <= peer.test_seconds
        return close and quick


def run_crivo(crivo: str, folder: Path, keep_top: int | None, name: str) -> Result:
    command = [crivo, "compare", folder / "train.tsv", "--test", folder / "test.tsv"]
    command += ["--recipe", RECIPES / f"{name}.toml", "--format", "json"]
    command += ["--keep-top", str(keep_top)] if keep_top else []
    found = json.loads(subprocess.check_output(command))["results"][0]
    seconds = found["train_seconds"], found["test_seconds"]
    return Result(found["accuracy"], found["weighted"]["f1"], *seconds)


def run_peer(folder: Path, keep_top: int | None, name: str) -> Result:
    train, test = (
        list(csv.DictReader((folder / file).open(encoding="utf-8", newline=""), delimiter="\t"))
        for file in ("train.tsv", "test.tsv")
    )
    kept = dict(Counter(row["label"] for row in train).most_common(keep_top))
    taught, wanted = (
        [row["label"] if row["label"] in kept else "Outros" for row in rows]
        for rows in (train, test)
    )
    learner, longest = PEERS[name]
    vectorizer = TfidfVectorizer(
        strip_accents="unicode", min_df=2, max_df=0.75, sublinear_tf=True, ngram_range=(1, longest)
    )
    # SVC would sort the rows in place, but worker processes get them read-only.
    pipeline = make_pipeline(vectorizer, FunctionTransformer(csr_matrix.sorted_indices), learner)
    start = time.perf_counter()
    pipeline.fit([row["text"] for row in train], taught)
    trained = time.perf_counter()
    answers = pipeline.predict([row["text"] for row in test])
    seconds = trained - start, time.perf_counter() - trained
    f1 = f1_score(wanted, answers, average="weighted")
    return Result(accuracy_score(wanted, answers), f1, *seconds)


def main(crivo: str, folder: Path, keep_top: int | None) -> None:
    missed = []
    for name in PEERS:
        ours, theirs = run_crivo(crivo, folder, keep_top, name), run_peer(folder, keep_top, name)
        print(f"{name}\n  Crivo         {ours}\n  scikit-learn  {theirs}", flush=True)
        if not ours.matches(theirs):
            missed.append(name)
    if missed:
        sys.exit(f"behind scikit-learn: {', '.join(missed)}")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]) if sys.argv[3:] else None)
