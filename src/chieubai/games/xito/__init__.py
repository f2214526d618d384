"""Xì tố: five-card stud with 32 cards."""
