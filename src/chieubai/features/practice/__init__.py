"""Playing at no table: lessons, retries, the daily challenge, puzzles and reviews."""
