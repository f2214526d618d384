#!/bin/sh
# Pin what is installed in .venv as the versions that `make` installs.
.venv/bin/pip freeze --exclude-editable > constraints.txt
