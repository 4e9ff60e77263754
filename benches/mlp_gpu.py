"""Times an epoch of the same MLP in Crivo on the GPU, in Crivo on the CPU and in PyTorch. mlp.sh runs it."""

import csv
import re
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean

import numpy as np
import torch
from scipy.sparse import csr_matrix
from torch import nn
from torch.nn import functional

from mlp_features import RECIPE, TERMS, export, run

WIDTHS, EPOCHS = [256, 4096], 3
# Crivo's own, from src/train/mlp/job.rs and the recipe's defaults.
BATCH, INPUT_DROPOUT, DROPOUT, FIRST_RANGE, ADAM_RATE = 256, 0.2, 0.2, 0.02, 0.008
DEVICE = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def as_one_buyer(corpus: Path, out: Path) -> None:
    """With one buyer no fold is held out, so every epoch covers the whole corpus."""
    with corpus.open(encoding="utf-8", newline="") as source, out.open("w", encoding="utf-8", newline="") as file:
        rows = ((row["text"], row["area"], "one") for row in csv.DictReader(source, delimiter="\t"))
        csv.writer(file).writerows([("text", "area", "buyer"), *rows])


def crivo_epoch(crivo: str, corpus: Path, width: int, device: str) -> tuple[float, str]:
    """The mean milliseconds of an epoch, and where it ran."""
    recipe = corpus.with_suffix(".toml")
    # The bundle is thrown away, and two bits a weight are the quickest to write.
    recipe.write_text(f"{RECIPE}size.bits = 2\nmlp = {{ hidden = [{width}], epochs = {EPOCHS}, validation = 0 }}")
    notes = run(crivo, "train", corpus, "--recipe", recipe, "--device", device, "--out", corpus.with_suffix(".crivo"))
    [place] = re.findall(r"Training on (.*)\.", notes.stderr)
    [milliseconds] = re.findall(rf"MLP epochs: {EPOCHS}, at ([\d.]+) ms", notes.stderr)
    return float(milliseconds), place


def torch_epoch(rows: csr_matrix, classes: np.ndarray, width: int, sparse: bool) -> float:
    """The mean milliseconds of an epoch after one to warm up. No batch waits for the host."""
    terms, starts, labels = (torch.tensor(it, dtype=torch.long, device=DEVICE) for it in (rows.indices, rows.indptr, classes))
    values = torch.tensor(rows.data, device=DEVICE)
    bag = nn.EmbeddingBag(TERMS, width, mode="sum", sparse=sparse, include_last_offset=True, device=DEVICE)
    nn.init.uniform_(bag.weight, -FIRST_RANGE, FIRST_RANGE)
    bias = nn.Parameter(torch.zeros(width, device=DEVICE))
    rest = nn.Sequential(nn.ReLU(), nn.Dropout(DROPOUT), nn.Linear(width, int(classes.max()) + 1)).to(DEVICE)
    optimisers = (
        torch.optim.SGD(bag.parameters(), lr=1.0),
        torch.optim.Adam([bias, *rest.parameters()], lr=ADAM_RATE / width**0.5, fused=True),
    )

    def epoch() -> float:
        start = time.perf_counter()
        order = torch.randperm(len(labels), device=DEVICE)
        lengths = starts.diff()[order]
        ends = functional.pad(lengths.cumsum(0), (1, 0))
        picks = torch.arange(len(terms), device=DEVICE) + (starts[order] - ends[:-1]).repeat_interleave(lengths)
        picked, weights, wanted = terms[picks], functional.dropout(values[picks], INPUT_DROPOUT), labels[order]
        cuts = [*ends[:-1:BATCH].tolist(), len(terms)]
        for row, low, high in zip(range(0, len(labels), BATCH), cuts, cuts[1:]):
            sums = bag(picked[low:high], ends[row : row + BATCH + 1] - low, weights[low:high])
            loss = functional.cross_entropy(rest(sums + bias), wanted[row : row + BATCH], reduction="sum")
            loss.backward()
            for optimiser in optimisers:
                optimiser.step()
                optimiser.zero_grad()
        # Reading the loss waits for the device.
        assert np.isfinite(loss.item())
        return 1000 * (time.perf_counter() - start)

    return mean([epoch() for _ in range(1 + EPOCHS)][1:])


def main(crivo: str, folder: Path, widths: list[int], work: Path) -> None:
    corpus = work / "corpus.csv"
    as_one_buyer(folder / "train.tsv", corpus)
    rows, classes, _ = export(crivo, corpus, work)
    # On a GPU either kind of gradient may be the faster. On a CPU the dense kind is far behind.
    kinds = [True] if DEVICE.type == "cpu" else [False] if DEVICE.type == "mps" else [True, False]
    for width in widths:
        (gpu, gpu_place), (cpu, cpu_place) = (crivo_epoch(crivo, corpus, width, it) for it in ("gpu", "cpu"))
        peer = min(torch_epoch(rows, classes, width, sparse) for sparse in kinds)
        print(f"An epoch of {len(classes):,} rows at width {width:,}")
        print(f"{gpu:10.1f} ms          Crivo on {gpu_place}")
        print(f"{cpu:10.1f} ms {cpu / gpu:7.2f}x Crivo on {cpu_place}")
        print(f"{peer:10.1f} ms {peer / gpu:7.2f}x PyTorch {torch.__version__} on {DEVICE}", flush=True)
    if "in software" in gpu_place or DEVICE.type == "cpu":
        print("Crivo and PyTorch did not both have a hardware GPU, so this says nothing of GPU speed.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(sys.argv[1], Path(sys.argv[2]), [int(it) for it in sys.argv[3:]] or WIDTHS, Path(temporary))
