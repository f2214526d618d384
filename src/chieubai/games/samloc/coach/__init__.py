"""The coach. Its `reasons` load no NumPy, since the server explains a puzzle's answer itself."""
