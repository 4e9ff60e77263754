"""Loads each export with scikit-learn or SciPy, and recomputes the weights and statistics."""

import re

import numpy as np
import pandas as pd
from command import BENCHMARKS, ROOT, CrivoTest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.io import arff, mmread
from scipy.stats import chi2_contingency, linregress
from sklearn.datasets import load_svmlight_file
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
from sklearn.preprocessing import normalize

SAMPLE = ROOT / "samples" / "notices.csv"
PAGES = BENCHMARKS / "syskill-webert.csv"


class Tables(CrivoTest):
    def matrix(self, *args: str) -> np.ndarray:
        self.crivo("table", *args, "--out", "t.mtx")
        return mmread(self.folder / "t.mtx", spmatrix=False).toarray()

    def test_every_format_loads_as_scikit_learn_weighs_the_corpus(self) -> None:
        corpus = pd.read_csv(SAMPLE)
        labels = [f"{area}, etc." if area == "obras" else area for area in corpus.area]
        corpus.assign(area=labels).to_csv(self.folder / "corpus.csv", index=False)
        counter = CountVectorizer(strip_accents="unicode", token_pattern="[a-z]{2,}", ngram_range=(1, 3))
        weights = TfidfTransformer(sublinear_tf=True).fit_transform(counter.fit_transform(corpus.text)).toarray()
        terms = list(counter.get_feature_names_out())
        flags = "--stemming none --keep-stop-words --ngrams 1-3 --value log --idf smooth --l2".split()
        for out in ["t.libsvm", "t.arff", "t.data", "t.csv"]:
            self.crivo("table", "corpus.csv", *flags, "--out", out)

        market = self.matrix("corpus.csv", *flags)
        libsvm, numbers = load_svmlight_file(self.folder / "t.libsvm", zero_based=False)
        records, meta = arff.loadarff(self.folder / "t.arff")
        weka = pd.DataFrame(records)
        csv = pd.read_csv(self.folder / "t.csv", index_col="doc_id")
        c45 = pd.read_csv(self.folder / "t.data", header=None, escapechar="\\")
        declared = [line.removesuffix(": continuous.") for line in self.lines("t.names")[2:]]
        loaded = {
            "mtx": (market, self.lines("t.terms.txt"), self.lines("t.labels.txt")),
            "libsvm": (libsvm.toarray(), terms, [sorted(set(labels))[int(n) - 1] for n in numbers]),
            "arff": (weka.iloc[:, :-1], meta.names()[:-1], weka.class_label.str.decode("ascii")),
            "csv": (csv.iloc[:, :-1], csv.columns[:-1], csv.class_label),
            "c45": (c45.iloc[:, :-1], declared, c45.iloc[:, -1]),
        }
        for name, (values, names, classes) in loaded.items():
            with self.subTest(name):
                assert_allclose(values, weights, atol=1e-6)
                self.assertEqual(list(names), terms)
                self.assertEqual(list(classes), labels)

    def test_weightings_follow_their_formulas(self) -> None:
        counts = self.matrix(str(SAMPLE))
        idf = np.log(len(counts) / (counts > 0).sum(axis=0))
        for flags, expected in {
            "--value binary": counts > 0,
            "--value frequency": counts / counts.sum(axis=1, keepdims=True),
            "--idf plain": counts * idf,
            "--idf plain --l2": normalize(counts * idf),
        }.items():
            with self.subTest(flags):
                assert_allclose(self.matrix(str(SAMPLE), *flags.split()), expected, atol=1e-5)

    def test_statistics_cuts_and_chi_square_agree_with_pandas_and_scipy(self) -> None:
        counts = pd.DataFrame(self.matrix(str(PAGES)), columns=self.lines("t.terms.txt"))
        labels = np.array(self.lines("t.labels.txt"))
        totals = counts.sum()
        left = totals[totals >= 6]
        counts = counts[left.index[left <= left.mean() + left.std()]]
        cuts = ["vocabulary", str(PAGES), "--min-count", "6", "--sd-above", "1"]

        self.crivo(*cuts, "--out", "v.csv")
        listed = self.sheet("v.csv").set_index("term").sort_index()
        present = counts.where(counts > 0)
        assert_array_equal(listed.index, counts.columns)
        expected = [present.sum(), present.count(), present.isna().sum(), present.max(), present.mean(), present.median()]
        assert_allclose(listed.iloc[:, :6], np.transpose(expected), atol=1e-4)
        assert_array_equal([sum(map(int, re.findall(r"\d+", words))) for words in listed.words], listed.total)

        self.crivo(*cuts, "--chi-square", "200", "--out", "v.csv")
        best = self.sheet("v.csv").set_index("term").chi_square
        by_class = (counts > 0).groupby(labels)
        sizes = by_class.size()
        scores = by_class.sum().apply(lambda held: chi2_contingency([held, sizes - held]).statistic)
        assert_allclose(best, scores.nlargest(200), atol=1e-4)
        assert_allclose(best, scores[best.index], atol=1e-4)

        self.crivo(*cuts, "--out", "v.html")
        line = linregress(np.log(np.arange(1, len(totals) + 1)), np.log(totals.sort_values(ascending=False)))
        self.assertIn(f"slope {line.slope:.2f}", "".join(self.lines("v.html")))
