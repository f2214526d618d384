"""Takes the place of PyInstaller's hook, which adds every database's driver."""

from PyInstaller.utils.hooks import collect_submodules

# Its compiled modules import others where PyInstaller cannot see it.
hiddenimports = [
    name
    for part in ("dialects.sqlite", "engine", "sql", "util")
    for name in collect_submodules(f"sqlalchemy.{part}")
]
