#!/bin/sh
# Pin what is installed in .venv as the versions that `make` installs.
# pyproject.toml holds Intel Macs to an older argon2-cffi-bindings, which a pin would contradict.
.venv/bin/pip freeze --exclude-editable |
  sed "/^argon2-cffi-bindings==/s/\$/; sys_platform != 'darwin' or platform_machine != 'x86_64'/" \
    > constraints.txt
