#!/bin/sh
# Checks the workflows. Where actionlint is not installed, micromamba gets it into .venv.
set -eu
home=.venv/actionlint
PATH="$PATH:$home/bin"

if ! command -v actionlint >/dev/null && command -v micromamba >/dev/null; then
  micromamba create --quiet --yes --prefix "$PWD/$home" --channel conda-forge actionlint=1.7.12 >&2 || true
fi
if command -v actionlint >/dev/null; then
  exec actionlint .github/workflows/*.yml
fi
echo "Skipping the check of the workflows: install actionlint or micromamba." >&2
if [ -n "${CI:-}" ]; then
  echo "In CI no check may be skipped." >&2
  exit 1
fi
