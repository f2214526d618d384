"""The expert's strategy, in plain NumPy, so that nothing waits for a compiler.

It works on many positions at once, and on all the down cards that a seat may hold. Training counts
a rank as one down card, held in several copies; a real game counts each card.
"""
