"""Runs tables: each has one writer, which stores a step before anybody hears of it."""
