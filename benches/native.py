"""Races Crivo against scikit-learn's pipeline on one thread, in turns."""

import json
import pickle
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

ROUNDS = 5


def crivo_seconds(texts: list[str]) -> float:
    command = ["cargo", "bench", "--quiet", "--bench", "native"]
    return float(subprocess.check_output(command, input="\n".join(texts), encoding="utf-8"))


def main(work: Path) -> None:
    texts = json.loads((work / "texts.json").read_text())
    pipeline = pickle.loads((work / "scikit-learn.pickle").read_bytes())
    ours, theirs = [], []
    for _ in range(ROUNDS):
        ours.append(len(texts["race"]) / crivo_seconds(texts["race"]))
        start = time.perf_counter()
        pipeline.predict(texts["race"])
        theirs.append(len(texts["race"]) / (time.perf_counter() - start))

    print(f"Native, one thread (scikit-learn is {pipeline.score(texts['dev'], texts['areas']):.1%} right)")
    print(f"  notices a second: Crivo {median(ours):,.0f}, scikit-learn {median(theirs):,.0f}", end="")
    print(f", {median(ours) / median(theirs):.1f}x")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
