"""Times `crivo classify` on one core and on two, beside two commands that share nothing. Linux only."""

import csv
import gzip
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from peers import read

ROUNDS = 5


def seconds(command: list[str | Path], *cores: str) -> float:
    """Runs the command on each set of cores, all at once."""
    start = time.perf_counter()
    running = [subprocess.Popen(["taskset", "-c", own, *command], stdout=subprocess.DEVNULL) for own in cores]
    if any([process.wait() for process in running]):
        sys.exit("the command failed")
    return time.perf_counter() - start


def main(crivo: str, corpus: Path, work: Path) -> None:
    with gzip.open(corpus / "unlabelled.txt.gz", "rt", encoding="utf-8") as file:
        texts = [line.strip() for line in file] + read(corpus / "train.tsv")[0]
    notices = work / "notices.csv"
    with notices.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([["id", "objeto"], *enumerate(texts)])
    for format in "jsonl", "csv":
        command = [crivo, "classify", notices, "--format", format]
        turns = [[seconds(command, *cores) for cores in (["0"], ["0,1"], ["0", "1"])] for _ in range(ROUNDS)]
        one, two, apart = map(median, zip(*turns))
        print(f"{len(texts):,} notices to {format}: {one:.2f} s on one core, {two:.2f} s on two, {one / two:.2f}x")
        print(f"  two commands, each on its own core: {2 * one / apart:.2f}x")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
