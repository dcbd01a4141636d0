#!/usr/bin/env bash
# What the harness costs for each run, and how resuming and reporting grow with the records.
# Usage: campaign.sh [RUNS]...   (default: 100000 1000000, which takes about half an hour)
# shellcheck source=experiments/benchmarks/common.sh
source "$(dirname "$0")/common.sh"

(($# > 0)) || set -- 100000 1000000
for runs in "$@"; do
  cat >"$scratch/c.toml" <<END
[[instances]]
generate = "holes"
box = ["2x2", "2x3", "2x4", "3x3", "2x5"]
givens = ["60%", "65%", "70%", "75%", "80%"]
count = $((runs / 100))
[[solvers]]
solver = ["auto", "dlx", "cells", "backtrack"]
END
  run="'$unwed' experiment run '$scratch/c.toml' --out '$scratch/out' --report never"
  before=$(cat "$scratch"/out/runs/*.jsonl 2>/dev/null | wc -l || true)
  whole=$(seconds "$run")
  resume=$(seconds "$run")
  report=$(seconds "'$unwed' experiment report '$scratch/out'")
  awk -v runs="$runs" -v new=$((runs - before)) -v whole="$whole" -v resume="$resume" -v report="$report" \
    'BEGIN { printf "%8d runs: %.2f ms each, solver included; resuming %.2f s; reporting %.2f s\n", runs, 1000 * whole / new, resume, report }'
done
