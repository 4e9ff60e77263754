"""Races all of `crivo reduce` against pandas merely reading the same generated CSV.

Usage: python benches/reduce.py CRIVO. Needs pandas, and Linux for the peak memory.
"""

import os
import subprocess
import sys
import tempfile
import time
from itertools import islice, product
from pathlib import Path
from statistics import median

TERMS, DOCUMENTS, ROUNDS = 11_463, 5_811, 3
# The clock leaves out starting Python and importing pandas.
READ = "import pandas, sys, time; start = time.perf_counter(); pandas.read_csv(sys.argv[1], index_col=0); print(time.perf_counter() - start)"
# Each layout with the count that is added to every cell. Adding 1 leaves no zero to skip.
CASES = [("rows", 0), ("columns", 0), ("columns", 1)]


def generate(path: str, layout: str, floor: str) -> None:
    """Zipf-distributed terms that come in bursts, as in papers, with three words to a stem."""
    import numpy as np

    random = np.random.default_rng(1)
    spellings = product("bcdfglmnprt", "aeiou", "bcdfgmnprt", "aou", "bkmp", ["", "s", "ing"])
    words = ["".join(letters) for letters in islice(spellings, TERMS)]
    means = 300 / (random.permutation(TERMS) + 20)
    counts = np.array([random.negative_binomial(0.2, 0.2 / (0.2 + mean), DOCUMENTS) for mean in means]) + int(floor)
    papers = [f"{1987 + number // 200}_{number % 200}" for number in range(DOCUMENTS)]
    header, side, rows = (papers, words, counts) if layout == "rows" else (words, papers, counts.T)
    with open(path, "w") as file:
        print("", *header, sep=",", file=file)
        for name, row in zip(side, rows):
            print(name, ",".join(map(str, row.tolist())), sep=",", file=file)
    print(f"Terms as {layout}, {np.count_nonzero(counts) / counts.size:.0%} not zero, {os.path.getsize(path) / 1e6:.0f} MB")


def measure(command: list[str]) -> tuple[float, float, str]:
    """The command's seconds, peak megabytes and output."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    output = process.stdout.read() if process.stdout else ""
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(output)
    return time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6, output


def main(crivo: str, folder: Path) -> None:
    matrix = str(folder / "counts.csv")
    for layout, floor in CASES:
        # In a process of its own, because a child's peak memory starts from its parent's.
        subprocess.run([sys.executable, __file__, matrix, layout, str(floor)], check=True)
        ours, theirs = [], []
        for _ in range(ROUNDS):
            ours.append(measure([crivo, "reduce", matrix, "--out", str(folder / "reduced")])[:2])
            _, megabytes, seconds = measure([sys.executable, "-c", READ, matrix])
            theirs.append((float(seconds), megabytes))
        for name, runs in [("crivo reduce", ours), ("pandas.read_csv", theirs)]:
            times, peaks = zip(*runs)
            print(f"  {name:16} {median(times):5.2f} s {max(peaks):6.0f} MB", flush=True)


if __name__ == "__main__":
    if len(sys.argv) == 4:
        generate(*sys.argv[1:])
    else:
        with tempfile.TemporaryDirectory() as scratch:
            main(sys.argv[1], Path(scratch))
