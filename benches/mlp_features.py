"""The features that every contestant of the MLP's races gets: TF-IDF of 20,000 words."""

import subprocess
import sys
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.datasets import load_svmlight_file

TERMS = 20_000
RECIPE = f"""
algorithm = "mlp"
text = {{ stemming = "none", stop_words = false, find_objeto = false }}
features = {{ word_ngrams = [1, 1], char_ngrams = [0, 0], value = "log", min_df = 1, max_features = {TERMS} }}
rows = {{ second_column = "", niches_column = "" }}
"""


def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    if done.returncode:
        sys.exit(done.stderr)
    return done


def export(crivo: str, corpus: Path, work: Path) -> tuple[csr_matrix, np.ndarray, list[str]]:
    """The very rows that Crivo trains on, with their classes and the terms."""
    (work / "table.toml").write_text(RECIPE)
    run(crivo, "table", corpus, "--recipe", work / "table.toml", "--out", work / "table.libsvm")
    rows, labels = load_svmlight_file(work / "table.libsvm", n_features=TERMS, dtype=np.float32)
    terms = (work / "table.terms.txt").read_text(encoding="utf-8").splitlines()
    return rows, np.unique(labels, return_inverse=True)[1], terms
