"""Takes the place of PyInstaller's hook, which adds every lexer. The room colours no code."""

# Mako, which Alembic imports, asks for it by name as it loads.
hiddenimports = ["pygments.styles.default"]
