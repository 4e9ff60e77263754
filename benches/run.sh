#!/usr/bin/env bash
# Trains the peers, then races them against Crivo: natively, in Node and in Chromium; then
# races the linear SVM's training, and measures it at scale.
# Usage: benches/run.sh CORPUS_FOLDER, where the folder holds train.tsv, dev.tsv and unlabelled.txt.gz.
set -euo pipefail
corpus=$(realpath "${1:?name the corpus folder}")
cd "$(dirname "$0")/.."
work=$PWD/target/bench

[ -d "$work/venv" ] || python3 -m venv "$work/venv"
"$work/venv/bin/pip" install --quiet --requirement benches/requirements.txt
[ -d node_modules ] || npm ci
npm install --silent --prefix "$work" fasttext.wasm.js@1.0.0

export OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1
"$work/venv/bin/python" benches/peers.py "$corpus" "$work"
"$work/venv/bin/python" benches/native.py "$work"
node benches/wasm.mjs "$work"
cargo build --release --quiet --bin crivo
"$work/venv/bin/python" -B benches/cores.py target/release/crivo "$corpus" "$work"
"$work/venv/bin/python" -B benches/svm.py target/release/crivo "$corpus" "$work"
