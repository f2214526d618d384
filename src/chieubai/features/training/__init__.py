"""Getting better: practice games for lessons, and the coach's reviews."""
