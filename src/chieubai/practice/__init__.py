"""Play at no table. It uses no HTTP, threads or database, so that a browser can run it too."""
