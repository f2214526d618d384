"""Getting better: lessons' games, the coach's reviews, retries and the daily challenge."""
