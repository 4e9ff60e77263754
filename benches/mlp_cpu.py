"""Races all of `crivo train` against the fit of scikit-learn's MLPClassifier. mlp.sh runs it."""

import csv
import json
import sys
import tempfile
import time
import warnings
from pathlib import Path
from statistics import mean, median

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.neural_network import MLPClassifier

from mlp_features import RECIPE, export, run

WIDTH, PEER_EPOCHS, SEEDS = 256, 6, "123"
# Like the peer, Crivo sets no rows aside. The dropout was chosen on buyers held out of train.tsv.
NETWORK = f"mlp = {{ hidden = [{WIDTH}], validation = 0, dropout = 0.5 }}"


def read(path: Path) -> tuple[list[str], list[str]]:
    with path.open(encoding="utf-8", newline="") as file:
        texts, areas = zip(*((row["text"], row["area"]) for row in csv.DictReader(file, delimiter="\t")))
    return list(texts), list(areas)


def race_crivo(crivo: str, corpus: Path, work: Path) -> tuple[float, float]:
    """The median seconds of the whole command, and its models' mean accuracy."""
    recipe, model, seconds, accuracies = work / "mlp.toml", work / "mlp.crivo", [], []
    recipe.write_text(RECIPE + NETWORK)
    for seed in SEEDS:
        start = time.perf_counter()
        run(crivo, "train", corpus / "train.tsv", "--recipe", recipe, "--seed", seed, "--device", "cpu", "--out", model)
        seconds.append(time.perf_counter() - start)
        report = run(crivo, "evaluate", corpus / "dev.tsv", "--model", model, "--format", "json")
        accuracies.append(json.loads(report.stdout)["accuracy"])
    return median(seconds), mean(accuracies)


def race_peer(crivo: str, corpus: Path, work: Path) -> tuple[float, float]:
    """The seconds of the fit alone, and its model's accuracy."""
    rows, _, terms = export(crivo, corpus / "train.tsv", work)
    (texts, areas), (dev_texts, dev_areas) = read(corpus / "train.tsv"), read(corpus / "dev.tsv")
    # The export has no rows for dev.tsv, so those come from a vectorizer that is shown to agree.
    vectorizer = TfidfVectorizer(
        vocabulary=terms, strip_accents="unicode", token_pattern=r"[^\W\d_]{2,}", sublinear_tf=True, dtype=np.float32
    )
    likeness = vectorizer.fit_transform(texts).multiply(rows).sum() / rows.multiply(rows).sum()
    assert likeness > 0.995, f"the two vectorizers' rows have a mean cosine of {likeness}"

    warnings.simplefilter("ignore", ConvergenceWarning)
    start = time.perf_counter()
    model = MLPClassifier((WIDTH,), max_iter=PEER_EPOCHS, random_state=1).fit(rows, areas)
    return time.perf_counter() - start, model.score(vectorizer.transform(dev_texts), dev_areas)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        ours, theirs = (race(sys.argv[1], Path(sys.argv[2]), Path(folder)) for race in (race_crivo, race_peer))
    print(f"Crivo         {ours[0]:6.1f} s, {ours[1]:.1%} right")
    print(f"scikit-learn  {theirs[0]:6.1f} s, {theirs[1]:.1%} right")
    print(f"{theirs[0] / ours[0]:.1f}x")
