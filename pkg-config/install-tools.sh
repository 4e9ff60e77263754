#!/usr/bin/env bash
# Installs what `npm run build` needs besides npm's packages, unless it is already there.
set -euo pipefail
cd "$(dirname "$0")/.."

# The command must be of exactly the crate's version.
wasm_bindgen=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)

# It runs for only a moment, so optimising it would take longer than it saves.
export CARGO_PROFILE_RELEASE_OPT_LEVEL=1

rustup target add wasm32-unknown-unknown
[ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $wasm_bindgen" ] ||
  cargo install wasm-bindgen-cli --version "$wasm_bindgen" --bin wasm-bindgen
