"""Xì tố bots."""
