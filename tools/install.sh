#!/bin/sh
# Installs packages at their pinned versions: install.sh VENV ARGUMENTS...
# uv is several times as fast as pip, but does not read pip's settings, such as a mirror.
set -eu
root=$(dirname "$0")/..
python=$1/bin/python
shift
"$root/.venv/bin/uv" pip install --quiet --python "$python" --constraint "$root/constraints.txt" "$@" ||
  "$root/.venv/bin/pip" --python "$python" install --quiet --constraint "$root/constraints.txt" "$@"
