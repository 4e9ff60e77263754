"""Runs the `crivo` command that $CRIVO names, in a scratch folder."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import pandas as pd

ROOT = Path(__file__).absolute().parents[2]
BENCHMARKS = ROOT.parent / "shared" / "benchmarks"


class CrivoTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def crivo(self, *args: str | Path) -> None:
        run = subprocess.run([os.environ["CRIVO"], *args], cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(run.returncode, 0, run.stderr)

    def sheet(self, name: str) -> pd.DataFrame:
        """A list saved for Brazilian Excel. "null" and "nan" are words in it."""
        return pd.read_csv(self.folder / name, sep=";", decimal=",", keep_default_na=False)

    def lines(self, name: str) -> list[str]:
        return (self.folder / name).read_text(encoding="utf-8").splitlines()
