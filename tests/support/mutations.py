"""Seeded damage to JSON. `CHIEUBAI_FUZZ=20` tries twenty times as much, from another seed."""

import json
import os

SIZE = int(os.environ.get("CHIEUBAI_FUZZ", "1"))

NUMBERS = [0, 1, 2, -1, 63, 2**15, 2**31, 10**15 - 1, 2**53, 2**63, -(2**63) - 1, 10**40, 0.5]
TEXTS = [
    *("", " ", "\0", "a\0b", "\ud800", "\u202e", "\x1b[2J", "\r\n", "ß", "²", "٣", "🂡" * 30),
    *("%", "'; --", "../..", "{0}", "??", "As As", "0 play", "bet -1", "9" * 15, "9" * 900),
]
OTHERS = [None, True, False, [], {}, [[]], {"": None}, float("nan"), 1e308]


def mutate(value, rng):
    """A copy with one part changed, most often to something that passes a check of its type."""
    if isinstance(value, dict | list) and value and rng.random() < 0.95:
        copy = value.copy()
        key = rng.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
        if rng.random() < 0.85:
            copy[key] = mutate(copy[key], rng)
        elif rng.random() < 0.5:
            del copy[key]
        elif isinstance(copy, dict):
            copy[rng.choice(TEXTS)] = copy[key]
        else:
            copy += [copy[key]] * rng.choice([1, 9])
        return copy
    if isinstance(value, str) and rng.random() < 0.8:
        cut, text = rng.randint(0, len(value)), rng.choice(TEXTS)
        return rng.choice([text, value[:cut] + text, value[:cut] + text + value[cut:]])
    if type(value) is int and rng.random() < 0.8:
        return rng.choice(NUMBERS)
    return rng.choice(rng.choice([NUMBERS, TEXTS, OTHERS]))


def mutated_json(value, rng):
    """Now and then the bytes are damaged too."""
    data = bytearray(json.dumps(mutate(value, rng)).encode())
    if rng.random() < 0.1:
        start = rng.randrange(len(data))
        data[start : start + rng.randrange(4)] = rng.choice([rng.randbytes(2), b"[" * 1500])
    return bytes(data)
