"""Takes the place of PyInstaller's hook, which adds every lexer. The room colours no code."""
