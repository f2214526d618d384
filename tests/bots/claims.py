"""What the tests of both games' reasons share."""

import re
from collections import Counter
from random import Random

from msgspec.structs import replace

from chieubai.bots.coaching import notes_to_show, review
from chieubai.bots.puzzles import kind_of, set_out, shipped_puzzles
from chieubai.bots.puzzles.marking import mark
from tests.support.server import ROOT

SAID_OF_BOTH = {"close", "either"}
A_LITTLE = 0.5
"""In stakes."""


class Claims:
    """A method for each code says whether its sentence is true of `move`, against `other`.

    `gap` is how much more the move is worth, by the figures that stand beside the sentence.
    """

    def __init__(self, view, move, other, gap, reason):
        self.view, self.move, self.other, self.gap, self.reason = view, move, other, gap, reason

    @classmethod
    def check(cls, view, move, gap, reason):
        """It is true, and would be false with the two moves swapped, unless it calls them alike."""
        other, code = reason.against, reason.code
        assert getattr(cls(view, move, other, gap, reason), code)(), (reason, move, gap, view)
        if other and code not in SAID_OF_BOTH:
            assert not getattr(cls(view, other, move, -gap, reason), code)(), (reason, move, view)
        return code

    @classmethod
    def check_hint(cls, view, hint):
        """Its reason is against the next best, or else that is close and it is against a later."""
        worth, against = {each.move: each.stakes for each in hint.options}, hint.reason.against
        assert (against is None) == (len(view.moves) == 1) and against != hint.move
        assert list(worth.values()) == sorted(worth.values(), reverse=True)
        gaps = {move: round(worth[hint.move], 1) - round(worth[move], 1) for move in worth}
        for passed_over in list(worth)[1 : list(worth).index(against) if against in worth else 3]:
            assert cls(view, hint.move, passed_over, gaps[passed_over], None).is_near()
        return cls.check(view, hint.move, gaps.get(against, 0), hint.reason)

    @classmethod
    def check_verdict(cls, view, solution, played):
        """It shows the played move, and its reason is against that unless that is right."""
        place, told = mark(view.__struct_config__.tag, view, solution, played)
        best, given = told.answers[0], told.answers[place]
        assert (kind_of(given.move), given.move.chips) == (kind_of(played), played.chips)
        (against,) = (each for each in told.answers if each.move == told.reason.against)
        assert against is given or kind_of(played) == kind_of(best.move) != kind_of(against.move)
        gap = 0 if against is given and given.is_right else best.stakes - against.stakes
        return cls.check(view, best.move, gap, told.reason)

    @classmethod
    def check_reviews(cls, coach, decisions):
        """Each note's reason is against the played move. Returns how many there were."""
        notes = [(v, m, n) for v, m in decisions if (n := review(coach, v, m, Random(1)))]
        for view, played, note in notes:
            assert note.reason.against == played
            cls.check(view, note.better, note.stakes_lost, note.reason)
        return len(notes)

    def is_near(self):
        return abs(self.gap) < A_LITTLE

    def on_average(self):
        return self.gap > 0


def every_answer(game):
    """Each shipped puzzle with each legal move, a bet at its least, its most and between."""
    for puzzle in shipped_puzzles(game).values():
        view = set_out(puzzle.record).view(puzzle.seat)
        for move in view.moves:
            for size in {move.chips, (move.chips + move.max_chips) // 2, move.max_chips}:
                yield view, puzzle.solution, move.sized(size) if size else move


def worded(game, table):
    """The codes for which a table of the client's `reasons.ts` has both languages."""
    wording = (ROOT / f"web/src/games/{game}/reasons.ts").read_text("utf-8")
    sentences = wording.partition(f"const {table}")[2].partition("\n});")[0]
    counts = Counter(re.findall(r"^    (\w+):", sentences, re.MULTILINE))
    return {code for code, count in counts.items() if count == 2}


def notes_for(coach, decisions, rng):
    """The notes that a review shows for the (step, view, move) decisions."""
    choices = [each for each in decisions if len(each[1].moves) > 1]
    found = ((step, review(coach, view, move, rng)) for step, view, move in choices)
    return notes_to_show([replace(note, step=step) for step, note in found if note])
