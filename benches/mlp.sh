#!/usr/bin/env bash
# Races Crivo's MLP. CORPUS_FOLDER holds train.tsv and dev.tsv.
#   benches/mlp.sh cpu CORPUS_FOLDER             a whole training, beside scikit-learn
#   benches/mlp.sh gpu CORPUS_FOLDER [WIDTH...]  an epoch, beside PyTorch and beside Crivo's CPU path
# Set PYTHON to an interpreter that has the peers, and nothing is installed.
set -euo pipefail
race=${1:?say cpu or gpu}
corpus=$(realpath "${2:?name the corpus folder}")
cd "$(dirname "$0")/.."

if [ -z "${PYTHON:-}" ]; then
  PYTHON=target/bench/venv/bin/python
  [ -x "$PYTHON" ] || python3 -m venv target/bench/venv
  "$PYTHON" -m pip install --quiet --constraint benches/requirements.txt scikit-learn
  [ "$race" = cpu ] || "$PYTHON" -m pip install --quiet torch
fi
cargo build --release --quiet --bin crivo
"$PYTHON" -B "benches/mlp_$race.py" target/release/crivo "$corpus" "${@:3}"
