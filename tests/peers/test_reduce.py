"""Reduces the NIPS papers with pandas, taking only the stems from Crivo, and compares the results."""

from pathlib import Path

import numpy as np
import pandas as pd
from command import BENCHMARKS, CrivoTest
from pandas.testing import assert_frame_equal
from scipy.io import mmread, mmwrite
from scipy.sparse import coo_array

NIPS = BENCHMARKS / "nips"


def read_docword(matrix: Path, vocabulary: Path) -> pd.DataFrame:
    documents, terms, _ = pd.read_csv(matrix, nrows=3, header=None)[0]
    document, term, count = pd.read_csv(matrix, sep=" ", skiprows=3, header=None).to_numpy().T
    counts = np.zeros((documents, terms), dtype=int)
    counts[document - 1, term - 1] = count
    return pd.DataFrame(counts, columns=vocabulary.read_text().split())


def reduce(counts: pd.DataFrame, stems: dict[str, str]) -> tuple[pd.DataFrame, list[str]]:
    """The reduced matrix, and the terms for review."""
    counts = counts.T.groupby(stems, sort=False).sum().T
    share, highest = (counts > 0).mean(), counts.max()
    is_even = (counts.mean() - counts.median()).abs() <= 4
    passes = ~((highest < 65) & (share >= 0.8) | is_even & (share >= 0.6) | (highest < 18))
    review = list(counts.columns[passes & (highest < 24)])
    counts = counts.loc[:, passes & share.between(0.1, 0.8)]
    return counts[counts.any(axis=1)], review


class Nips(CrivoTest):
    def setUp(self) -> None:
        super().setUp()
        self.counts = read_docword(NIPS / "docword.txt.gz", NIPS / "vocab.txt")
        words = [term for term in self.counts.columns if term.isalpha()]
        self.crivo("vocabulary", "--language", "english", "--out", "stems.csv", "--words", *words)
        stems = {term: term for term in self.counts.columns} | dict(self.sheet("stems.csv").iloc[:, :2].values)
        self.stems = set(stems.values())
        self.expected, self.review = reduce(self.counts, stems)
        self.assertGreater(self.expected.shape[1], 100)

    def assert_reduced(self, found: pd.DataFrame, expected: pd.DataFrame) -> None:
        assert_frame_equal(found.reset_index(drop=True), expected.reset_index(drop=True), check_names=False)

    def test_docword(self) -> None:
        out = self.folder / "out"
        self.crivo("reduce", NIPS, "--out", out)
        self.assert_reduced(read_docword(out / "docword.txt", out / "vocab.txt"), self.expected)
        self.assertEqual(list(self.sheet("out/review.csv").term), self.review)
        dropped = self.sheet("out/dropped.csv")
        self.assertEqual(set(dropped[dropped.kind == "term"].name), self.stems - set(self.expected.columns))
        emptied = [int(number) - 1 for number in dropped[dropped.kind == "document"].document]
        self.assertEqual(emptied, list(self.counts.index.difference(self.expected.index)))

        self.crivo("reduce", NIPS, "--top", "100", "--out", out)
        top = self.expected.columns.isin(self.expected.sum().nlargest(100).index)
        self.assert_reduced(read_docword(out / "docword.txt", out / "vocab.txt"), self.expected.loc[:, top])

    def test_csv_either_way_and_matrix_market(self) -> None:
        for name, turn in {"columns": pd.DataFrame.copy, "rows": pd.DataFrame.transpose}.items():
            with self.subTest(name):
                turn(self.counts).to_csv(self.folder / "m.csv")
                self.crivo("reduce", "m.csv", "--out", "out")
                found = turn(pd.read_csv(self.folder / "out/matrix.csv", index_col=0, keep_default_na=False))
                self.assert_reduced(found, self.expected)
                self.assertEqual(list(found.index.astype(int)), list(self.expected.index))

        mmwrite(self.folder / "m.mtx", coo_array(self.counts.T))
        self.crivo("reduce", "m.mtx", "--vocabulary", NIPS / "vocab.txt", "--out", "out")
        found = mmread(self.folder / "out/matrix.mtx", spmatrix=False).toarray().T
        self.assert_reduced(pd.DataFrame(found, columns=self.lines("out/matrix.terms.txt")), self.expected)
